#pragma once

#include "core/io/input/line_splitter.h"

namespace sudoku::io {

/// The strict reader of our own format. It takes what Save writes, titles, locks and notes too, and never
/// finds an error: it stops before the first board that is written in any other way, and leaves the rest of
/// the text unread.
///
/// It allows only for what an editor does unasked (CRLF, more empty lines, no last line end), and for 0 as an
/// empty cell.
class CommaReader
{
public:
    enum class State {
        Reading,
        NeedsInput,  ///< the next read() waits for the device
        Finished,    ///< all of the text was in the format
        OtherFormat, ///< the text that is left is for another reader
    };

    State state() const { return m_state; }
    bool isReading() const { return m_state == State::Reading || m_state == State::NeedsInput; }

    /// Returns the next boards, perhaps none. They last until the next call.
    std::span<const Record> read(LineSplitter& input);

private:
    State m_state = State::Reading;
    bool m_inputEnded = false;
    bool m_foundBoard = false;
    std::array<Record, 48> m_records;
};

} // namespace sudoku::io
