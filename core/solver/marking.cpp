#include "core/solver/marking.h"

#include "core/rules/conflicts.h"

namespace sudoku {

Marking markingOf(const Board& answer, const SetPuzzle& puzzle)
{
    const bool isUnique = puzzle.solutions.count == SolutionCount::Unique;
    const CellSet duplicates = isUnique ? CellSet() : cellsOf(findConflicts(answer));
    Marking marking;
    for (const Cell cell : allCells) {
        const std::optional<Digit> digit = answer.at(cell);
        if (const std::optional<Digit> clue = puzzle.clues.at(cell)) {
            if (digit != clue)
                marking.altered.insert(cell);
        } else if (isUnique ? digit && digit != puzzle.solutions.first.at(cell) : duplicates.contains(cell)) {
            marking.wrong.insert(cell);
        }
    }
    if (2 * marking.altered.size() > puzzle.clues.filledCount())
        marking.mark = Mark::Other;
    else if (!marking.altered.empty())
        marking.mark = Mark::Altered;
    else if (!marking.wrong.empty() || (!isUnique && solve(answer).count == SolutionCount::None))
        marking.mark = Mark::Wrong;
    else if (answer.filledCount() < cellCount)
        marking.mark = Mark::Unfinished;
    return marking;
}

} // namespace sudoku
