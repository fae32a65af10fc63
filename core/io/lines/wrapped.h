#pragma once

#include "core/io/lines/line.h"

#include <utility>

namespace sudoku::io {

/// Holds back the start of an input for as long as all of it could be one board of 81 wrapped values.
class WrappedBoard
{
public:
    /// Takes the line. Returns false if the input can no longer be such a board.
    bool hold(Line line);

    /// Returns the board, if the lines make one. Call it at the end of the input.
    std::optional<Finding> board() const;

    std::vector<Line> release() { return std::exchange(m_lines, {}); }

private:
    std::vector<Line> m_lines;
    qsizetype m_values = 0; ///< the count so far, without empty last fields, which may be trailing separators
    bool m_textAfterValues = false;
};

} // namespace sudoku::io
