#pragma once

#include "core/solver/marking.h"

namespace sudoku::ui {

/// The puzzle that answers are marked against.
struct Assignment {
    SetPuzzle puzzle;
    int doubtCount = 0; ///< of its cells, if it is from a picture
};

} // namespace sudoku::ui
