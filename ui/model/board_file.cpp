#include "ui/model/board_file.h"

#include "core/io/read_words.h"
#include "core/io/reader.h"

namespace sudoku::ui {

namespace {

/// A workbook of boards unpacks to a few dozen kilobytes.
constexpr qint64 mostUnpackedAtOnce = qint64{1} << 20;

bool gives(const io::Record& record, const Board& board)
{
    return record.board == board && (!record.error || record.error->onlyCells());
}

/// What tells a record from the others of its file, besides its board and its place.
QString titleOf(const io::Record& record)
{
    return record.part.isEmpty() ? record.title : record.part + '/' + record.title;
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
    if (std::ranges::any_of(file.records, [](const io::Record& record) {
            return record.error
                   && (record.error->cause == io::Cause::ArchiveTooLarge
                       || record.error->cause == io::Cause::PictureSkipped);
        }))
        return std::nullopt;
    if (device.error() != QFile::NoError)
        file.records = {io::Record::failed({.cause = io::Cause::CannotRead, .text = device.errorString()})};
    file.path = QFileInfo(path).absoluteFilePath();
    file.stamp = stamp;
    return file;
}

BoardFile BoardFile::fromText(const QByteArray& bytes)
{
    return {.bytes = bytes,
            .records = io::recordsIn(bytes, {.skipsPictures = true,
                                             .allowance = std::make_shared<io::Allowance>(
                                                 io::Allowance{.bytes = mostUnpackedAtOnce})})};
}

BoardFile BoardFile::fromList(const BoardList& list, const BoardList::File& file)
{
    BoardFile copy{.path = file.path, .stamp = file.stamp};
    for (qsizetype index = 0; index < list.recordCountOf(file); ++index)
        copy.records << list.record(file.firstRecord + index);
    return copy;
}

io::SheetReading BoardFile::sheetOf(qint64 index) const
{
    const io::Record& record = records[index];
    const bool mayHaveLocks = bytes && records.size() == 1 && record.part.isEmpty() && record.notes.isEmpty();
    return mayHaveLocks ? io::readSheet(record.board, *bytes) : io::SheetReading{ui::sheetOf(record)};
}

QList<io::ReadError> BoardFile::warningsOf(qint64 index) const
{
    QList<io::ReadError> warnings = records[index].warnings;
    if (sheetOf(index).hasMisfits)
        warnings.append({io::Cause::Misfits});
    return warnings;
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
    const auto hasTitle = [&](const io::Record& record) { return titleOf(record) == source.title; };
    const bool titleTells = !source.title.isEmpty() && std::ranges::count_if(records, hasTitle) == 1;
    if (titleTells)
        return nearest(records, source.index, hasTitle);
    // With as many records as before, it was edited where it stands, unless it is found elsewhere.
    const bool sameCount = records.size() == source.recordCount && source.index < records.size();
    const auto same = nearest(records, source.index, [&](const io::Record& record) {
        return hasBoard(record) && (hasTitle(record) || sameCount);
    });
    if (same || !sameCount)
        return same;
    const bool isAnother = records.size() > 1 && !hasTitle(records[source.index]);
    return isAnother ? std::nullopt : std::optional(source.index);
}

Sheet sheetOf(const io::Record& record)
{
    Sheet sheet(record.board);
    std::ranges::copy(record.notes, sheet.notes.begin());
    for (const io::Doubt& doubt : record.doubts)
        sheet.doubts[doubt.cell.index()] = Sheet::Doubt{doubt.secondReading};
    return sheet;
}

Source sourceOf(const QString& path, FileStamp stamp, const io::Record& record, qint64 index, qint64 count)
{
    QString name = QFileInfo(path).fileName();
    if (count > 1 && !record.part.isEmpty())
        name +=
            '/' + record.part.right(60) + (record.title.isEmpty() ? QString() : ": " + record.title.left(40));
    else if (count > 1)
        name += ": " + (record.title.isEmpty() ? QString::number(index + 1) : record.title.left(60));
    return {.path = path,
            .name = io::printable(name),
            .index = index,
            .stamp = stamp,
            .recordCount = count,
            .title = titleOf(record)};
}

} // namespace sudoku::ui
