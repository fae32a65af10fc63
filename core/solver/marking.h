#pragma once

#include "core/solver/solver.h"

namespace sudoku {

/// What an answer is worth. The first that fits is given.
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
    CellSet wrong;   ///< the entries that differ from the solution; with several, those in a duplicate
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
