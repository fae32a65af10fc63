// For any bytes the reader must end, give at least one record, and have words for every error and warning. It
// must also give the same records however the bytes arrive, and whether or not the fast path is used.

#include "core/io/reader.h"
#include "core/words/read_words.h"
#include "tests/support/trickle.h"
#include "tests/support/workbooks.h"

#include <cstdlib>

namespace {

using namespace sudoku;

QList<io::Record> read(const QByteArray& bytes, const io::ReadOptions& options, qint64 chunk)
{
    test::Trickle device(bytes, chunk);
    io::Reader reader(device, options);
    QList<io::Record> records;
    while (const io::Record* record = reader.next())
        records << *record;
    if (records.isEmpty())
        std::abort();
    const io::Record& last = records.constLast();
    for (const io::Diagnostic& error : last.error ? QList{*last.error} : last.warnings) {
        if (ReadWords::causeInEnglish(error).isEmpty())
            std::abort();
    }
    return records;
}

/// No mutation gets past a zip's checksums, so the XML of a workbook is fuzzed bare and packed here.
QByteArray inputFor(const QByteArray& bytes, std::size_t choice)
{
    if (bytes.startsWith("XLSX"))
        return test::xlsxAround({{"Sheet1", bytes.mid(4)}}, true);
    if (bytes.startsWith("ODS"))
        return test::odsAround(bytes.mid(3), true);
    // Long runs, which short inputs cannot reach, cost a hundred times as much, and are tried that much less.
    return choice % 1009 == 1 && !bytes.isEmpty() ? bytes.repeated(20'000 / bytes.size()) : bytes;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    // The plug-in for pictures is then not found. Their decoders are other people's code.
    static const QCoreApplication application(*argc, *argv);
    QCoreApplication::setLibraryPaths({});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray fuzzed(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const std::size_t choice = qChecksum(fuzzed);
    const QByteArray bytes = inputFor(fuzzed, choice);

    const QString field = choice % 7 == 0 ? "2" : (choice % 11 == 0 ? "puzzle" : "");
    const bool interactive = choice % 13 == 0;
    const QList<io::Record> records =
        read(bytes, {.field = field, .interactive = interactive}, interactive ? 18 : 0);
    const bool compares = !interactive && (choice % 16 == 0 || bytes.size() > fuzzed.size() * 4);
    if (compares && records != read(bytes, {.field = field, .usesStrictReader = false}, 1 + choice % 97))
        std::abort();
    return 0;
}
