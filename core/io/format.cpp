#include "core/io/format.h"

#include <QIODevice>
#include <QRegularExpression>
#include <QStringDecoder>

using namespace std::string_view_literals;

namespace sudoku::io {

namespace {

bool mayBeWebPage(const QByteArray& head)
{
    // A comment may fill the head, and in Markdown a table stands among lines of text.
    static const QRegularExpression startsLater(
        R"(\A\s*(?:<\?[^>]*>\s*)?(?:<!--(?>.*?(?:-->|\z))\s*)++[^>]*\z|(?:\A|\n)[ \t]*<(?:table|div|center|figure|details)[\s>].*<t[dh][\s>])",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    if (!head.contains('<'))
        return false;
    const QString text =
        QStringDecoder(QStringConverter::encodingForData(head).value_or(QStringConverter::Utf8)).decode(head);
    return startsAsPage(text) || text.contains(startsLater);
}

} // namespace

bool startsAsPage(const QString& text)
{
    // A page starts with one of HTML's common tags, or with any tag if one that only a page has follows.
    static const QRegularExpression page(
        R"(\A\s*(?:<!--(?>.*?-->)\s*)*+<(?:meta|head|link|style|script|p|pre|div|span|section|main|form|center|h[1-6])[\s>])"
        R"(|\A\s*(?=<).*?<(?:!doctype html|html|body|table|tbody|tr)[\s>])",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    return text.contains(page);
}

Format formatOf(const QByteArray& head)
{
    constexpr std::array signatures{
        std::pair{"PK\3\4"sv, Format::Zip},
        std::pair{"PK\5\6"sv, Format::Zip},
        std::pair{"\xD0\xCF\x11\xE0"sv, Format::OldOffice},
        std::pair{"\x89PNG"sv, Format::Image},
        std::pair{"\xFF\xD8\xFF"sv, Format::Image},
        std::pair{"GIF87a"sv, Format::Image},
        std::pair{"GIF89a"sv, Format::Image},
        std::pair{"II*\0"sv, Format::Image},
        std::pair{"MM\0*"sv, Format::Image},
        std::pair{"%PDF-"sv, Format::Pdf},
        std::pair{"\x1F\x8B"sv, Format::OtherArchive},
        std::pair{"7z\xBC\xAF"sv, Format::OtherArchive},
        std::pair{"Rar!\x1A"sv, Format::OtherArchive},
        std::pair{"\3757zXZ"sv, Format::OtherArchive},
    };
    const std::string_view bytes(head.constData(), head.size());
    for (const auto& [signature, format] : signatures) {
        if (bytes.starts_with(signature))
            return format;
    }
    const auto hasAt = [&](std::size_t offset, std::string_view part) {
        return bytes.size() > offset && bytes.substr(offset).starts_with(part);
    };
    // A viewer finds a PDF's header anywhere in its first kilobyte.
    if (bytes.substr(0, 1024).find("\n%PDF-") != std::string_view::npos || hasAt(0, "\xEF\xBB\xBF%PDF-"))
        return Format::Pdf;
    if (hasAt(257, "ustar\0"sv) || hasAt(257, "ustar  \0"sv))
        return Format::OtherArchive;
    if ((hasAt(0, "BM") && hasAt(6, "\0\0\0\0"sv)) || (hasAt(0, "RIFF") && hasAt(8, "WEBP"))
        || hasAt(4, "ftyphei") || hasAt(4, "ftypmif1") || hasAt(4, "ftypavif"))
        return Format::Image;
    return mayBeWebPage(head) ? Format::WebPage : Format::Text;
}

Cause kindOfOldOffice(const QByteArray& bytes)
{
    // The names of the container's streams are in UTF-16.
    const auto hasStream = [&](std::string_view name) {
        QByteArray wide;
        for (const char c : name)
            wide.append(c).append('\0');
        return bytes.contains(wide);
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

} // namespace sudoku::io
