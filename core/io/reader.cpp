#include "core/io/reader.h"

#include "core/io/format.h"
#include "core/io/input/line_splitter.h"
#include "core/io/text/text_reader.h"

#include <QRegularExpression>
#include <QStringConverter>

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

/// Excel and Word before 2007 share one container with Hangul, as do later files that have a password.
Cause kindOfOldOffice(const QByteArray& bytes)
{
    // The names of the container's streams are in UTF-16.
    const auto hasStream = [&](const QString& name) {
        return bytes.contains(QByteArray(QStringEncoder(QStringEncoder::Utf16LE).encode(name)));
    };
    if (hasStream("EncryptedPackage"))
        return Cause::Encrypted;
    if (hasStream("WordDocument"))
        return Cause::WordDocument;
    if (bytes.contains("HWP Document File"))
        return Cause::HangulDocument;
    const bool isWorkbook = (hasStream("Workbook") || hasStream("Book")) && !hasStream("PowerPoint Document");
    return isWorkbook ? Cause::OldWorkbook : Cause::OtherOfficeDocument;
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

bool startsAsPage(const QString& text)
{
    // A page starts with one of HTML's common tags, or with any tag if one that only a page has follows.
    static const QRegularExpression page(
        R"((?is)\A\s*(?:<!--(?>.*?-->)\s*)*+<(?:meta|head|link|style|script|p|pre|div|span|section|main|form|center|h[1-6])[\s>])"
        R"(|\A\s*(?=<).*?<(?:!doctype html|html|body|table|tbody|tr)[\s>])");
    return text.contains(page);
}

Format formatOf(const QByteArray& head)
{
    const auto signature = [](Format format, const QString& start) {
        return std::pair(format, QRegularExpression("(?s)\\A(?:" + start + ')'));
    };
    static const std::array signatures{
        signature(Format::Zip, R"(PK\x03\x04|PK\x05\x06)"),
        signature(Format::OldOffice, R"(\xD0\xCF\x11\xE0)"),
        signature(Format::OtherArchive, R"(\x1F\x8B|7z\xBC\xAF|Rar!\x1A|\xFD7zXZ|.{257}ustar(?:  )?\x00)"),
        signature(Format::Image, R"(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|II\*\x00|MM\x00\*|BM....\x00{4})"),
        signature(Format::Image, "RIFF....WEBP|....ftyp(?:hei|mif1|avif)"),
        // A viewer finds a PDF's header anywhere in its first kilobyte.
        signature(Format::Pdf, R"((?:\xEF\xBB\xBF|.{0,1018}\n)?%PDF-)"),
    };
    const QString bytes = QString::fromLatin1(head);
    for (const auto& [format, pattern] : signatures) {
        if (bytes.contains(pattern))
            return format;
    }
    if (!head.contains('<'))
        return Format::Text;
    // A comment may fill the head, and in Markdown a table stands among lines of text.
    static const QRegularExpression pageStartsLater(
        R"((?is)\A\s*(?:<\?[^>]*>\s*)?(?:<!--(?>.*?(?:-->|\z))\s*)++[^>]*\z)"
        R"(|(?:\A|\n)[ \t]*<(?:table|div|center|figure|details)[\s>].*<t[dh][\s>])");
    const QString text =
        QStringDecoder(QStringConverter::encodingForData(head).value_or(QStringConverter::Utf8)).decode(head);
    return startsAsPage(text) || text.contains(pageStartsLater) ? Format::WebPage : Format::Text;
}

QByteArray bytesOf(QIODevice& device, const Head& head, qint64 limit)
{
    constexpr qint64 step = qint64{1} << 16;
    QByteArray bytes = head.bytes;
    for (bool ended = head.areAll; !ended && bytes.size() <= limit;) {
        const qsizetype size = bytes.size();
        bytes.resize(size + step);
        const qint64 count = device.read(bytes.data() + size, step);
        bytes.truncate(size + std::max<qint64>(count, 0));
        ended = count <= 0;
    }
    return bytes;
}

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
