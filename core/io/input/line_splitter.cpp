#include "core/io/input/line_splitter.h"

#include <QIODevice>

#include <algorithm>
#include <cstring>
#include <utility>

namespace sudoku::io {

namespace {

/// This is large enough to make system calls negligible, and small enough to stay in the CPU's cache.
constexpr std::size_t readSize = std::size_t{128} * 1024;
constexpr auto longestPiece = static_cast<std::size_t>(longestLine);

bool looksBinary(const QByteArray& head)
{
    const auto isControl = [](unsigned char c) { return c < ' ' && !std::strchr("\t\n\v\f\r\x1A\x1B", c); };
    return head.contains('\0') || std::ranges::count_if(head, isControl) > 1 + head.size() / 50;
}

} // namespace

LineSplitter::LineSplitter(QIODevice& device, const Head& head)
    : m_device(device)
    , m_ended(head.areAll)
    , m_head(head.bytes)
{
    const auto encoding = QStringConverter::encodingForData(m_head).value_or(QStringConverter::Utf8);
    if (encoding != QStringConverter::Utf8)
        m_head = QString(m_wide.emplace(encoding).decode(m_head)).toUtf8();
    if (m_head.startsWith(byteOrderMark))
        m_head.remove(0, 3);
    m_buffer.assign(m_head.cbegin(), m_head.cend());
    m_end = m_buffer.size();
    if (looksBinary(m_head))
        refuseAsBinary();
}

std::optional<Piece> LineSplitter::next()
{
    while (ahead().empty()) {
        if (!fill())
            return std::nullopt;
    }

    std::size_t length = 0;
    do {
        const char* begin = m_buffer.data() + m_begin;
        const char* end = begin + std::min(m_end - m_begin, longestPiece + 1);
        length = std::find_if(begin + length, end, [](char c) { return c == '\n' || c == '\r' || c == '\0'; })
                 - begin;
    } while (m_begin + length == m_end && length <= longestPiece && fill());

    const char* begin = m_buffer.data() + m_begin;
    const bool endsLine = length <= longestPiece;
    if (!endsLine) {
        length = longestPiece;
        while (length > longestPiece - 3 && continuesCharacter(begin[length]))
            --length;
    }
    const Piece piece{{begin, length}, m_line, !std::exchange(m_midLine, !endsLine), endsLine};
    m_begin += length;
    if (endsLine && m_begin < m_end) {
        if (begin[length] == '\0') {
            refuseAsBinary();
            return std::nullopt;
        }
        m_afterReturn = begin[length] == '\r';
        skip(1, 1);
    }
    return piece;
}

std::string_view LineSplitter::ahead()
{
    // The LF of a CRLF is skipped here, since waiting for it at the CR would hold up a typed line.
    if (m_begin < m_end && std::exchange(m_afterReturn, false) && m_buffer[m_begin] == '\n')
        ++m_begin;
    return {m_buffer.data() + m_begin, m_end - m_begin};
}

bool LineSplitter::fill()
{
    if (m_begin > 0) {
        std::memmove(m_buffer.data(), m_buffer.data() + m_begin, m_end - m_begin);
        m_end -= std::exchange(m_begin, 0);
    }
    m_buffer.resize(std::max(m_buffer.size(), m_end + readSize));
    const qint64 count = m_ended ? 0 : m_device.read(m_buffer.data() + m_end, readSize);
    if (count < 0)
        m_failure = {.cause = Cause::CannotRead, .text = m_device.errorString()};
    m_ended = count <= 0;
    if (m_wide && !m_ended) {
        const QByteArray text = QString(m_wide->decode({m_buffer.data() + m_end, count})).toUtf8();
        m_buffer.resize(std::max<std::size_t>(m_buffer.size(), m_end + text.size()));
        m_end = std::ranges::copy(text, m_buffer.begin() + m_end).out - m_buffer.begin();
    } else if (!m_ended) {
        m_end += count;
    }
    return !m_ended;
}

void LineSplitter::refuseAsBinary()
{
    m_failure = {Cause::Binary, {m_line}};
    m_ended = true;
    m_begin = m_end;
}

QString unescaped(QStringView text, QStringView codes)
{
    if (!text.contains('\\'))
        return text.toString();
    const auto isHexDigit = [](QChar c) { return QStringView(u"0123456789abcdefABCDEF").contains(c); };
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar code = text[at] == '\\' && at + 1 < text.size() ? text[at + 1] : QChar();
        const QStringView digits = text.mid(at + 2, 4);
        if (code == 'u' && std::ranges::count_if(digits, isHexDigit) == 4) {
            result += QChar(digits.toUShort(nullptr, 16));
            at += 5;
        } else if (code.isNull() || !codes.contains(code)) {
            result += text[at];
        } else if (text[++at] != 'r') {
            result += code == 'n' ? QChar('\n') : (code == 't' ? QChar('\t') : code);
        }
    }
    return result;
}

} // namespace sudoku::io
