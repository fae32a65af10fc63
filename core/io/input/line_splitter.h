#pragma once

#include "core/io/record_source.h"

#include <QStringDecoder>

#include <string_view>
#include <vector>

namespace sudoku::io {

/// A line without its line end, or one part of a line that is longer than `longestLine`.
struct Piece {
    std::string_view bytes; ///< valid until the splitter is used again
    qint64 line = 0;
    bool startsLine = true;
    bool endsLine = true;
};

/// Cuts a text at LF, CRLF and CR, and refuses what is not text. What has the byte order mark of UTF-16 or
/// UTF-32 is turned into UTF-8. How the input arrives makes no difference.
class LineSplitter
{
public:
    LineSplitter(QIODevice& device, const Head& head);

    /// Returns nothing at the end of the input, or after a failure.
    std::optional<Piece> next();

    const std::optional<Diagnostic>& failure() const { return m_failure; }
    const QIODevice& device() const { return m_device; }
    /// The start of the text, decoded.
    const QByteArray& head() const { return m_head; }
    /// Whether next() might have to wait for the device.
    bool wouldWait() { return !m_ended && ahead().find_first_of("\r\n") == std::string_view::npos; }

    /// Returns the bytes that have arrived and are not yet read, for the strict reader. It never waits.
    std::string_view ahead();

    /// The number of the line that ahead() starts with.
    qint64 line() const { return m_line; }

    /// Passes over `bytes` of ahead(), which are `lines` whole lines.
    void skip(std::size_t bytes, qint64 lines)
    {
        m_begin += bytes;
        m_line += lines;
    }

    /// Waits for more bytes, and adds them to ahead(). Returns false at the end of the input.
    bool fill();

private:
    void refuseAsBinary();

    QIODevice& m_device;
    bool m_ended;
    QByteArray m_head;
    std::optional<QStringDecoder> m_wide;
    std::vector<char> m_buffer;
    std::size_t m_begin = 0;
    std::size_t m_end = 0;
    qint64 m_line = 1;
    bool m_midLine = false;
    bool m_afterReturn = false; ///< an LF that comes next belongs to the line before
    std::optional<Diagnostic> m_failure;
};

inline QString decodeLine(std::string_view bytes)
{
    return QString::fromUtf8(QByteArrayView(bytes));
}

/// Reads the escapes in `text`: \u with four hexadecimal digits, and a backslash before one of `codes`. Of
/// those, n is a line break, t a tab, r nothing, and any other itself.
QString unescaped(QStringView text, QStringView codes);

/// Whether the byte is part of a UTF-8 character, but not its first.
inline bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

} // namespace sudoku::io
