#pragma once

#include "board.h"

namespace sudoku {

enum class Verdict {
    Conflict,   ///< some unit holds a digit twice
    Incomplete, ///< no conflict, and some cell is empty; the board may or may not be solvable
    Solved,     ///< no conflict, and no cell is empty
};

/// Agrees with findConflicts(), but allocates nothing and is many times faster.
Verdict verdictOf(const Board& board);

} // namespace sudoku
