#pragma once

#include "core/rules/board_state.h"
#include "core/solver/deduction.h"

namespace sudoku {

struct Hint {
    enum Kind : std::uint8_t {
        Forced,     ///< `reasons` lead to the digit
        Revealed,   ///< no technique leads to a digit, so it is taken from the solution
        Correction, ///< the cell holds a wrong digit, and any reasoning would build on it
    };

    Kind kind;
    Cell cell;
    Digit digit;
    /// For a forced hint, the eliminations that are needed, if any, and then the single.
    std::vector<Deduction> reasons;
};

/// Returns the next step from `board` towards `solution`, or nothing if they are equal.
std::optional<Hint> nextHint(const Board& board, const Board& solution);

/// The filled cells that differ from `solution`.
CellSet wrongCells(const Board& board, const Board& solution);
/// The cells that show notes, but whose digit in `solution` is not noted.
CellSet misnotedCells(const BoardState& state, const Board& solution);

} // namespace sudoku
