#include "app/check/read_assignment.h"

#include "app/check/options.h"
#include "core/io/cancellable_file.h"
#include "core/io/reader.h"
#include "core/words/read_words.h"

#include <QFileInfo>

namespace sudoku::check {

namespace {

QList<io::Record> firstRecordsOf(QIODevice& device)
{
    io::Reader reader(device);
    QList<io::Record> records;
    for (const io::Record* record = reader.next(); record && records.size() <= AssignmentFile::mostRecords;
         record = reader.next())
        records << *record;
    return records;
}

} // namespace

std::optional<AssignmentFile> readAssignment(const QString& path, Console& console)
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
    AssignmentFile set = AssignmentFile::of(records, QFileInfo(path).absoluteFilePath());
    for (const QString& warning : ReadWords::sentences(set.warnings))
        complain(CommandLine::tr("warning: %1").arg(warning));
    if (set.objection.isEmpty())
        return set;
    complain(set.objection);
    return std::nullopt;
}

} // namespace sudoku::check
