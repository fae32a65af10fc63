// For any bytes the reader must end, give at least one record, and give the same records however the bytes
// arrive and whether or not the fast path is used.

#include "core/io/read_words.h"
#include "core/io/reader.h"
#include "tests/support/trickle.h"

#include <cstdlib>

namespace {

using namespace sudoku;

QList<io::Record> read(const QByteArray& bytes, const io::ReadOptions& options, qint64 chunk)
{
    test::Trickle device(bytes, chunk);
    io::Reader reader(device, options);
    QList<io::Record> records;
    while (const io::Record* record = reader.next()) {
        if (record->error && io::ReadWords::cause(*record->error).isEmpty())
            std::abort();
        records << *record;
    }
    return records;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (size % 64 == 1) // long runs, which short inputs cannot reach
        bytes = bytes.chopped(1).repeated(20'000 / bytes.size());

    const QString field = size % 7 == 0 ? "2" : (size % 11 == 0 ? "puzzle" : "");
    const QList<io::Record> records = read(bytes, {.field = field}, 0);
    if (records.isEmpty() || records != read(bytes, {.field = field, .fastPath = false}, 1 + size % 97))
        std::abort();
    if (size % 5 == 0 && read(bytes, {.interactive = true}, 18).isEmpty())
        std::abort();
    return 0;
}
