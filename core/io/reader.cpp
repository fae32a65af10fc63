#include "core/io/reader.h"

#include "core/io/format.h"
#include "core/io/input/line_splitter.h"
#include "core/io/text/text_reader.h"

namespace sudoku::io {

namespace {

/// Nothing if the device fails. At a terminal, the first line is all that there is to go by.
std::optional<Head> headOf(QIODevice& device, bool interactive)
{
    Head head{QByteArray(Head::wantedSize, Qt::Uninitialized)};
    qsizetype size = 0;
    do {
        const qint64 count = device.read(head.bytes.data() + size, Head::wantedSize - size);
        if (count < 0)
            return std::nullopt;
        size += count;
        head.areAll = count == 0;
    } while (size < Head::wantedSize && !head.areAll && !interactive);
    head.bytes.truncate(size);
    return head;
}

std::unique_ptr<RecordSource> sourceOf(QIODevice& device, const ReadOptions& options)
{
    const std::optional<Head> head = headOf(device, options.interactive);
    if (!head)
        return refusal({.cause = Cause::CannotRead, .text = device.errorString()});
    const Format format = formatOf(head->bytes);
    if (format == Format::WebPage && !options.interactive)
        return readWebPage(device, *head, options);
    if (format == Format::Image || format == Format::Pdf)
        return readPictures(device, *head, options);
    if (format == Format::OldOffice)
        return refusal({kindOfOldOffice(bytesOf(device, *head, largestDocument)), {1}});
    if (format == Format::OtherArchive)
        return refusal({Cause::OtherArchive, {1}});
    if (format != Format::Zip)
        return readText(device, *head, options);
#ifdef SUDOKU_HAS_ZIP
    return readZip(device, *head, options);
#else
    return refusal({.cause = Cause::NotBuiltIn, .text = "libzip"});
#endif
}

} // namespace

Reader::Reader(QIODevice& device, const ReadOptions& options)
    : m_source(sourceOf(device, options))
{
}

QList<Record> recordsIn(const QByteArray& bytes, const ReadOptions& options)
{
    OpenBuffer buffer(bytes);
    Reader reader(buffer, options);
    QList<Record> records;
    while (const Record* record = reader.next())
        records << *record;
    return records;
}

void addExcerpt(Diagnostic& error, QIODevice& text)
{
    constexpr int context = 200;
    const std::optional<Head> head =
        error.place.line > 0 && !error.inSheet ? headOf(text, false) : std::nullopt;
    if (!head || formatOf(head->bytes) != Format::Text)
        return;
    LineSplitter lines(text, *head);
    std::optional<Piece> piece = lines.next();
    while (piece && piece->line < error.place.line)
        piece = lines.next();
    if (piece) {
        error.excerptOffset = std::min(error.place.column - 1, context);
        error.excerpt =
            decodeLine(piece->bytes).mid(error.place.column - 1 - error.excerptOffset, 2 * context);
    }
}

} // namespace sudoku::io
