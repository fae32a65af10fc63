#include "core/io/input/line_splitter.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace sudoku::io {

namespace {

/// This is large enough to make system calls negligible, and small enough to stay in the CPU's cache.
constexpr std::size_t readSize = std::size_t{128} * 1024;
constexpr auto longestPiece = static_cast<std::size_t>(longestLine);

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

} // namespace

LineSplitter::LineSplitter(QIODevice& device, const Head& head)
    : m_decoder(device, head)
{
}

std::optional<Piece> LineSplitter::next()
{
    while (m_failure || ahead().empty()) {
        if (m_failure || !fill())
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
            m_failure = {Cause::Binary, {m_line}};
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
    const qsizetype count = m_decoder.read(m_buffer.data() + m_end, readSize);
    m_end += count;
    return count > 0;
}

} // namespace sudoku::io
