#pragma once

#include "core/solver/deduction.h"

namespace sudoku {

struct Hint {
    enum Kind : std::uint8_t {
        Forced,     ///< by its reasons
        Revealed,   ///< no technique leads to a digit, so it is taken from the solution
        Correction, ///< the cell holds a wrong digit, and any reasoning would build on it
    };

    Kind kind;
    Cell cell;
    Digit digit;
    /// If it is forced: what has to be ruled out first, if anything, and then the single.
    std::vector<Deduction> reasons;
};

/// The next step from `board` towards `solution`. Nothing if it is there.
std::optional<Hint> nextHint(const Board& board, const Board& solution);

/// The filled cells that differ from `solution`.
CellSet wrongCells(const Board& board, const Board& solution);

} // namespace sudoku
