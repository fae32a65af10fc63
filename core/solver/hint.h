#pragma once

#include "core/solver/candidates.h"

namespace sudoku {

struct Hint {
    enum Kind : std::uint8_t {
        Forced,     ///< a single, with its reason
        Revealed,   ///< no single is left, so the digit is taken from the solution
        Correction, ///< the cell holds a wrong digit, and any reasoning would build on it
    };

    Kind kind;
    Single placement;
};

/// The next step from `board` towards `solution`. Nothing if it is there.
std::optional<Hint> nextHint(const Board& board, const Board& solution);

/// The filled cells that differ from `solution`.
CellSet wrongCells(const Board& board, const Board& solution);

} // namespace sudoku
