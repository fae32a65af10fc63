#include "ui/model/board_file.h"

#include "core/io/read_words.h"
#include "core/io/reader.h"

#include <QBuffer>
#include <QFileInfo>

namespace sudoku::ui {

std::optional<BoardFile> BoardFile::read(const QString& path)
{
    constexpr qint64 largest = qint64{256} * 1024;
    const QFileInfo info(path);
    if (info.exists() && (!info.isFile() || info.size() > largest))
        return std::nullopt;

    QFile device(path);
    BoardFile file;
    if (device.open(QIODevice::ReadOnly))
        file = fromText(device.readAll());
    if (device.error() != QFile::NoError)
        file.records = {io::Record::failed({.cause = io::Cause::CannotRead, .text = device.errorString()})};
    file.path = info.absoluteFilePath();
    return file;
}

BoardFile BoardFile::fromText(const QByteArray& bytes)
{
    BoardFile file{.bytes = bytes};
    QBuffer buffer(&file.bytes);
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
    return records.size() == 1 ? io::readSheet(records[0].board, bytes)
                               : io::SheetReading{records[index].board};
}

Source BoardFile::sourceOf(qint64 index) const
{
    Source source = ui::sourceOf(path, records[index], index, records.size() == 1);
    source.digest = Source::digestOf(bytes);
    source.savesInPlace = !records[index].error && sheetOf(index).isWhole;
    return source;
}

Source sourceOf(const QString& path, const io::Record& record, qint64 index, bool isOnlyRecord)
{
    QString name = QFileInfo(path).fileName();
    if (!isOnlyRecord)
        name += ": " + (record.title.isEmpty() ? QString::number(index + 1) : record.title.left(60));
    return {.path = path, .name = io::printable(name), .index = index};
}

} // namespace sudoku::ui
