#pragma once

#include "core/io/lines/line.h"

#include <utility>

namespace sudoku::io {

/// Holds back the start of an input for as long as all of it could be one board of 81 wrapped values.
class WrappedBoard
{
public:
    /// Takes the line. False if the input now cannot be such a board.
    bool hold(Line line);

    /// At the end of the input: the board, if it was one.
    std::optional<Finding> board() const;

    std::vector<Line> release() { return std::exchange(m_lines, {}); }

private:
    std::vector<Line> m_lines;
    qsizetype m_values =
        0; ///< not counting an empty field at the end of a line, which may be a trailing separator
    bool m_textAfterValues = false;
};

} // namespace sudoku::io
