#pragma once

#include "core/io/input/decoder.h"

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

/// The second stage: cuts the text at LF, CRLF and CR. How the input arrives makes no difference.
class LineSplitter
{
public:
    LineSplitter(QIODevice& device, const Head& head);

    /// Returns nothing at the end of the input, or after a failure.
    std::optional<Piece> next();

    std::optional<Diagnostic> failure() const { return m_failure ? m_failure : m_decoder.failure(); }

    std::string_view head() const { return m_decoder.head(); }
    /// Whether next() might have to wait for the device.
    bool wouldWait()
    {
        return !m_decoder.canReadWithoutWaiting() && ahead().find_first_of("\r\n") == std::string_view::npos;
    }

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
    Decoder m_decoder;
    std::vector<char> m_buffer;
    std::size_t m_begin = 0;
    std::size_t m_end = 0;
    qint64 m_line = 1;
    bool m_midLine = false;
    bool m_afterReturn = false; ///< an LF that comes next belongs to the line before
    std::optional<Diagnostic> m_failure;
};

} // namespace sudoku::io
