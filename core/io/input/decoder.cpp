#include "core/io/input/decoder.h"

#include <QIODevice>

#include <algorithm>
#include <atomic>
#include <utility>

using namespace std::string_view_literals;

namespace sudoku::io {

namespace {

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

struct OlderEncodings {
    QStringView language;
    const char* ofText;
    const char* ofZipNames;
};

constexpr std::array olderEncodings{OlderEncodings{u"en", "windows-1252", "IBM437"},
                                    OlderEncodings{u"ko", "windows-949", "windows-949"},
                                    OlderEncodings{u"pl", "windows-1250", "IBM852"}};
std::atomic<const OlderEncodings*> chosenEncodings = olderEncodings.data();

QString decode(QByteArrayView bytes, const char* olderEncoding)
{
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);
    // A Qt without ICU knows no encoding by name.
    QStringDecoder decoder(olderEncoding, QStringConverter::Flag::Stateless);
    return decoder.isValid() ? decoder.decode(bytes) : QString::fromLatin1(bytes);
}

} // namespace

Decoder::Decoder(QIODevice& device, const Head& head)
    : m_device(device)
    , m_ended(head.areAll)
    , m_head(head.bytes)
{
    if (const auto encoding = wideEncoding(m_head)) {
        m_wide.emplace(*encoding);
        m_head = QString(m_wide->decode(m_head)).toUtf8();
    }
    if (m_head.startsWith("\xEF\xBB\xBF"))
        m_head.remove(0, 3);
    if (looksBinary(m_head)) {
        m_failure = {Cause::Binary, {1}};
        m_ended = true;
    } else {
        m_ready = m_head;
    }
}

qsizetype Decoder::read(char* buffer, qsizetype size)
{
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

qsizetype Decoder::readDevice(char* buffer, qsizetype size)
{
    const qint64 count = m_ended ? 0 : m_device.read(buffer, size);
    if (count < 0)
        m_failure = {.cause = Cause::CannotRead, .text = m_device.errorString()};
    m_ended = count <= 0;
    return std::max<qsizetype>(count, 0);
}

void setLanguageOfOlderText(QStringView language)
{
    const auto found = std::ranges::find(olderEncodings, language, &OlderEncodings::language);
    chosenEncodings = found == olderEncodings.end() ? olderEncodings.data() : &*found;
}

QString decodeLine(std::string_view bytes)
{
    return decode(bytes, chosenEncodings.load()->ofText);
}

QString decodeZipName(std::string_view bytes)
{
    return decode(bytes, chosenEncodings.load()->ofZipNames);
}

} // namespace sudoku::io
