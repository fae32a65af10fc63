#pragma once

#include "board.h"
#include "unit.h"

#include <vector>

namespace sudoku {

/// One digit that stands more than once in one unit. People read it as "duplicate".
struct Conflict {
    Unit unit;
    Digit digit;
    std::vector<Cell> cells; ///< all that hold the digit there, in reading order

    bool operator==(const Conflict&) const = default;
};

/// Every conflict: those of rows, then columns, then boxes; within a unit, by digit.
std::vector<Conflict> findConflicts(const Board& board);

/// The cells that take part in any of `conflicts`.
CellSet cellsOf(const std::vector<Conflict>& conflicts);

} // namespace sudoku
