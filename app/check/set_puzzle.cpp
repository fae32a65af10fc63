#include "app/check/set_puzzle.h"

#include "app/check/options.h"
#include "core/io/cancellable_file.h"
#include "core/io/reader.h"
#include "core/words/mark_words.h"
#include "core/words/read_words.h"

namespace sudoku::check {

namespace {

/// Reads at most two records, which is enough to know that there is more than one.
QList<io::Record> firstRecordsOf(QIODevice& device)
{
    io::Reader reader(device);
    QList<io::Record> records{*reader.next()};
    if (const io::Record* second = reader.next())
        records << *second;
    return records;
}

} // namespace

std::optional<SetPuzzle> readSetPuzzle(const QString& path, Console& console)
{
    io::CancellableFile file(path);
    QList<io::Record> records;
    if (path == "-") {
        terminal::StandardInput input(console);
        records = firstRecordsOf(input);
    } else if (file.openToRead()) {
        records = firstRecordsOf(file);
    } else {
        records << io::Record::failed({.cause = io::Cause::CannotRead, .text = file.errorString()});
    }

    const auto complain = [&](const QString& message) { console.complain(printable(path) + ": " + message); };
    QString objection = MarkWords::objectionTo(records);
    if (objection.isEmpty()) {
        const SetPuzzle puzzle(records[0].state().puzzle());
        objection = MarkWords::objectionTo(puzzle);
        for (const QString& warning : ReadWords::sentences(records[0].warnings))
            complain(CommandLine::tr("warning: %1").arg(warning));
        if (objection.isEmpty())
            return puzzle;
    }
    complain(objection);
    return std::nullopt;
}

} // namespace sudoku::check
