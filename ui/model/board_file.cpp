#include "ui/model/board_file.h"

#include "core/io/reader.h"
#include "core/words/read_words.h"

#include <QBuffer>

#include <set>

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
    const QByteArray bytes =
        device.open(QIODevice::ReadOnly) ? device.read(largestReadAtOnce + 1) : QByteArray();
    if (bytes.size() > largestReadAtOnce) // it has grown, or its size was not true, as under /proc
        return std::nullopt;
    BoardFile file = fromText(bytes);
    if (std::ranges::any_of(file.records, [](const io::Record& record) {
            return record.error
                   && (record.error->cause == io::Cause::ArchiveTooLarge
                       || record.error->cause == io::Cause::PictureSkipped);
        }))
        return std::nullopt;
    if (device.error() != QFile::NoError)
        file = fromRecords(
            {}, {io::Record::failed({.cause = io::Cause::CannotRead, .text = device.errorString()})});
    file.path = QFileInfo(path).absoluteFilePath();
    file.stamp = stamp;
    return file;
}

BoardFile BoardFile::fromText(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    io::Reader reader(
        buffer, {.forEditor = true,
                 .skipsPictures = true,
                 .allowance = std::make_shared<io::Allowance>(io::Allowance{.bytes = mostUnpackedAtOnce})});
    BoardFile file{.digest = Source::digestOf(bytes), .isArchive = reader.isArchive()};
    while (const io::Record* record = reader.next())
        file.records << *record;
    file.isCommaFormat = reader.isCommaFormat();
    return file;
}

BoardFile BoardFile::fromRecords(const BoardList::File& file, const QList<io::Record>& records)
{
    return {.path = file.path, .stamp = file.stamp, .records = records};
}

BoardFile BoardFile::fromList(const BoardList& list, const BoardList::File& file)
{
    QList<io::Record> records;
    for (qsizetype index = 0; index < list.recordCountOf(file); ++index)
        records << list.record(file.firstRecord + index);
    return fromRecords(file, records);
}

void BoardFile::addDigest()
{
    QFile device(path);
    if (!stamp.isKnown() || stamp.size > io::largestDocument || !records[0].picture.page.isEmpty()
        || !device.open(QIODevice::ReadOnly))
        return;
    const QByteArray bytes = device.read(stamp.size);
    if (FileStamp::of(path) != stamp) // these are not the bytes that gave the records
        return;
    digest = Source::digestOf(bytes);
}

Item BoardFile::stateOf(qint64 index) const
{
    const io::Record& record = records[index];
    return {record.state(), record.hasTitleLine ? record.title : QString(), record.picture};
}

Items BoardFile::items() const
{
    Items items;
    for (qsizetype index = 0; index < records.size(); ++index) {
        io::Record record = records[index];
        record.warnings = warningsOf(index);
        items += listOf({record.error ? BoardState() : record.state(),
                         record.title.isEmpty() ? record.part : record.title, record.picture,
                         std::make_shared<io::Record>(record)});
    }
    return items;
}

Source BoardFile::source() const
{
    return {.path = path,
            .name = printable(QFileInfo(path).fileName()),
            .digest = digest,
            .savesInPlace = isCommaFormat,
            .stamp = stamp,
            .recordCount = records.size()};
}

QList<io::Diagnostic> BoardFile::warningsOf(qint64 index) const
{
    return records[index].warnings;
}

Source BoardFile::sourceOf(qint64 index) const
{
    Source source = ui::sourceOf(path, stamp, records[index], index, records.size());
    source.digest = digest;
    source.savesInPlace = records.size() == 1 && isCommaFormat;
    return source;
}

bool BoardFile::holdsAll(const Items& items) const
{
    std::set<Board::Values> held;
    for (const io::Record& record : records) {
        if (gives(record, record.board))
            held.insert(record.board.values());
    }
    return std::ranges::all_of(items, [&](const auto& one) {
        return one->isUnreadable() || held.contains(one->state.board.values());
    });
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

Source sourceOf(const QString& path, FileStamp stamp, const io::Record& record, qint64 index, qint64 count)
{
    QString name = QFileInfo(path).fileName();
    if (count > 1 && !record.part.isEmpty())
        name +=
            '/' + record.part.right(60) + (record.title.isEmpty() ? QString() : ": " + record.title.left(40));
    else if (count > 1)
        name += ": " + (record.title.isEmpty() ? QString::number(index + 1) : record.title.left(60));
    return {.path = path,
            .name = printable(name),
            .index = index,
            .stamp = stamp,
            .recordCount = count,
            .title = titleOf(record)};
}

} // namespace sudoku::ui
