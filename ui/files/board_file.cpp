#include "ui/files/board_file.h"

#include "core/io/read_words.h"
#include "core/io/reader.h"
#include "core/io/writer.h"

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
    return file;
}

Source BoardFile::sourceOf(qint64 index) const
{
    Source source = ui::sourceOf(path, records[index], index, records.size() == 1);
    source.digest = Source::digestOf(bytes);
    source.savesInPlace = records.size() == 1 && !records[0].error && io::isBareCommaFormat(bytes);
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
