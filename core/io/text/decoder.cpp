#include "core/io/text/decoder.h"

#include <QIODevice>

#include <algorithm>
#include <utility>

using namespace std::string_view_literals;

namespace sudoku::io {

namespace {

/// The kind of a file is judged from this many bytes, however they arrive.
constexpr qsizetype headSize = 4096;

std::optional<Cause> knownBinaryKind(std::string_view head)
{
    const auto has = [head](std::string_view part) { return head.find(part) != std::string_view::npos; };
    if (head.starts_with("PK\3\4"))
        return has("word/") || !(has("xl/") || has("[Content_Types]") || has("spreadsheet"))
                   ? Cause::Archive
                   : Cause::Workbook;

    constexpr std::array signatures{
        std::pair{"\xD0\xCF\x11\xE0"sv, Cause::Workbook},
        std::pair{"\x89PNG"sv, Cause::Image},
        std::pair{"\xFF\xD8\xFF"sv, Cause::Image},
        std::pair{"GIF87a"sv, Cause::Image},
        std::pair{"GIF89a"sv, Cause::Image},
        std::pair{"II*\0"sv, Cause::Image},
        std::pair{"MM\0*"sv, Cause::Image},
        std::pair{"%PDF-"sv, Cause::Pdf},
        std::pair{"\x1F\x8B"sv, Cause::Archive},
        std::pair{"7z\xBC\xAF"sv, Cause::Archive},
        std::pair{"\xFD"
                  "7zXZ"sv,
                  Cause::Archive},
    };
    for (const auto& [signature, cause] : signatures) {
        if (head.starts_with(signature))
            return cause;
    }
    const bool bitmap = head.starts_with("BM") && has("\0\0\0"sv);
    if (bitmap || (head.starts_with("RIFF") && has("WEBP")) || has("ftypheic") || has("ftypavif"))
        return Cause::Image;
    return std::nullopt;
}

/// Without a byte order mark, UTF-16 shows in the high bytes of digits and separators: 0, or 0xFF if
/// full-width.
std::optional<QStringConverter::Encoding> wideEncoding(const QByteArray& head)
{
    if (const auto marked = QStringConverter::encodingForData(head))
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    std::array<qsizetype, 2> high{};
    for (qsizetype at = 0; at < head.size(); ++at)
        high[at % 2] += head[at] == '\0' || head[at] == '\xFF';
    if (std::max(high[0], high[1]) <= std::max(head.size() / 16, 4 * std::min(high[0], high[1])))
        return std::nullopt;
    return high[1] > high[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

bool looksBinary(const QByteArray& head)
{
    const auto controls = std::ranges::count_if(head, [](char c) {
        return c >= 0 && c < ' ' && "\t\n\v\f\r\x1A\x1B"sv.find(c) == std::string_view::npos;
    });
    return head.contains('\0') || controls > 1 + head.size() / 50;
}

} // namespace

Decoder::Decoder(QIODevice& device, bool interactive)
    : m_device(device)
    , m_interactive(interactive)
{
}

qsizetype Decoder::read(char* buffer, qsizetype size)
{
    if (!std::exchange(m_started, true))
        start();
    while (m_ready.isEmpty()) {
        const qsizetype count = readDevice(buffer, size);
        if (!m_wide || count == 0)
            return count;
        m_ready = QString(m_wide->decode(QByteArrayView(buffer, count))).toUtf8();
    }
    const qsizetype count = std::min(size, m_ready.size());
    std::copy_n(m_ready.constData(), count, buffer);
    m_ready.remove(0, count);
    return count;
}

void Decoder::start()
{
    QByteArray head(headSize, '\0');
    qsizetype size = 0;
    do {
        size += readDevice(head.data() + size, headSize - size);
    } while (size < headSize && !m_ended && !m_interactive);
    head.truncate(size);

    std::optional<Cause> refusal = knownBinaryKind({head.constData(), static_cast<std::size_t>(size)});
    if (const auto encoding = wideEncoding(head)) {
        m_wide.emplace(*encoding);
        head = QString(m_wide->decode(head)).toUtf8();
    }
    if (!refusal && looksBinary(head))
        refusal = Cause::Binary;
    if (refusal) {
        m_failure = {*refusal, {1}};
        m_ended = true;
    } else {
        m_ready = head.startsWith("\xEF\xBB\xBF") ? head.mid(3) : head;
    }
}

qsizetype Decoder::readDevice(char* buffer, qsizetype size)
{
    const qint64 count = m_ended ? 0 : m_device.read(buffer, size);
    if (count < 0)
        m_failure = {.cause = Cause::CannotRead, .text = m_device.errorString()};
    m_ended = count <= 0;
    return std::max<qsizetype>(count, 0);
}

QString decodeLine(std::string_view bytes)
{
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return view.isValidUtf8() ? QString::fromUtf8(view) : QString::fromLatin1(view);
}

} // namespace sudoku::io
