#include "core/solver/difficulty.h"

#include "core/solver/deduction.h"

namespace sudoku {

Difficulty difficultyOf(const Board& puzzle)
{
    Candidates candidates(puzzle);
    Difficulty difficulty = Difficulty::Easy;
    while (const std::optional<Deduction> deduction = nextDeduction(candidates, Technique::HiddenPair)) {
        deduction->applyTo(candidates);
        if (!deduction->places())
            difficulty = Difficulty::Medium;
    }
    return candidates.board().filledCount() == cellCount ? difficulty : Difficulty::Hard;
}

} // namespace sudoku
