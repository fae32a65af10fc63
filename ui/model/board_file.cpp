#include "ui/model/board_file.h"

#include "core/io/read_words.h"
#include "core/io/reader.h"

#include <QBuffer>

namespace sudoku::ui {

namespace {

bool gives(const io::Record& record, const Board& board)
{
    return record.board == board && (!record.error || record.error->onlyCells());
}

/// The record nearest to `index` that passes `test`.
template <typename Test>
std::optional<qint64> nearest(const QList<io::Record>& records, qint64 index, Test test)
{
    std::optional<qint64> best;
    for (qint64 at = 0; at < records.size(); ++at) {
        if (test(records[at]) && (!best || std::abs(at - index) < std::abs(*best - index)))
            best = at;
    }
    return best;
}

} // namespace

std::optional<BoardFile> BoardFile::read(const QString& path)
{
    const FileStamp stamp = FileStamp::of(path);
    if (!stamp.isKnown() || stamp.size > largestReadAtOnce)
        return std::nullopt;

    QFile device(path);
    BoardFile file{.bytes = QByteArray()};
    if (device.open(QIODevice::ReadOnly))
        file = fromText(device.read(largestReadAtOnce + 1));
    if (file.bytes->size() > largestReadAtOnce) // it has grown, or its size was not true, as under /proc
        return std::nullopt;
    if (device.error() != QFile::NoError)
        file.records = {io::Record::failed({.cause = io::Cause::CannotRead, .text = device.errorString()})};
    file.path = QFileInfo(path).absoluteFilePath();
    file.stamp = stamp;
    return file;
}

BoardFile BoardFile::fromText(const QByteArray& bytes)
{
    BoardFile file{.bytes = bytes};
    QBuffer buffer(&*file.bytes);
    buffer.open(QIODevice::ReadOnly);
    io::Reader reader(buffer);
    while (const io::Record* record = reader.next())
        file.records << *record;
    file.warnings = reader.warnings();
    if (file.sheetOf(0).hasMisfits)
        file.warnings.append({io::Cause::Misfits});
    return file;
}

io::SheetReading BoardFile::sheetOf(qint64 index) const
{
    return bytes && records.size() == 1 ? io::readSheet(records[0].board, *bytes)
                                        : io::SheetReading{records[index].board};
}

Source BoardFile::sourceOf(qint64 index) const
{
    Source source = ui::sourceOf(path, stamp, records[index], index, records.size());
    source.digest = bytes ? Source::digestOf(*bytes) : QByteArray();
    source.savesInPlace = !records[index].error && sheetOf(index).isWhole;
    return source;
}

bool BoardFile::holds(const Board& board) const
{
    return std::ranges::any_of(records, [&](const io::Record& record) { return gives(record, board); });
}

std::optional<qint64> BoardFile::findAgain(const Source& source, const Board& board) const
{
    const auto hasBoard = [&](const io::Record& record) {
        return !source.gaveNoBoard && gives(record, board);
    };
    const auto hasTitle = [&](const io::Record& record) { return record.title == source.title; };
    const bool titleTells = !source.title.isEmpty() && std::ranges::count_if(records, hasTitle) == 1;
    if (titleTells)
        return nearest(records, source.index, hasTitle);
    // With as many records as before, it was edited where it stands, unless it is found elsewhere.
    const bool sameCount = records.size() == source.recordCount && source.index < records.size();
    const auto same = nearest(records, source.index, [&](const io::Record& record) {
        return hasBoard(record) && (hasTitle(record) || sameCount);
    });
    return same || !sameCount ? same : source.index;
}

Source sourceOf(const QString& path, FileStamp stamp, const io::Record& record, qint64 index, qint64 count)
{
    QString name = QFileInfo(path).fileName();
    if (count > 1)
        name += ": " + (record.title.isEmpty() ? QString::number(index + 1) : record.title.left(60));
    return {.path = path,
            .name = io::printable(name),
            .index = index,
            .stamp = stamp,
            .recordCount = count,
            .title = record.title};
}

} // namespace sudoku::ui
