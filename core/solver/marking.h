#pragma once

#include "core/solver/solver.h"

namespace sudoku {

/// The grade of an answer. The first that applies is given.
enum class Mark : std::uint8_t {
    Other,      ///< fewer than half of the clues are there: another puzzle
    Altered,    ///< some clue is changed or missing
    Wrong,      ///< it has a duplicate, or cannot be completed
    Unfinished, ///< some cell is empty
    Right,
};

struct Marking {
    Mark mark = Mark::Right;
    CellSet altered; ///< the clues that are changed or missing
    CellSet wrong;   ///< entries that differ from the solution; if that is not unique, duplicates
};

/// The puzzle that was set, solved once for all its answers.
struct SetPuzzle {
    explicit SetPuzzle(const Board& puzzle)
        : clues(puzzle)
        , solutions(solve(puzzle))
    {
    }

    Board clues;
    Solutions solutions;
};

Marking markingOf(const Board& answer, const SetPuzzle& puzzle);

} // namespace sudoku
