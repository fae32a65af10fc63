#include "core/solver/marking.h"

#include "core/rules/conflicts.h"

#include <algorithm>

namespace sudoku {

namespace {

int cluesKept(const Board& answer, const Board& clues)
{
    int count = 0;
    for (std::size_t index = 0; index < cellCount; ++index) {
        const int clue = clues.values()[index];
        count += static_cast<int>(clue != 0) & static_cast<int>(clue == answer.values()[index]);
    }
    return count;
}

std::size_t nearestPuzzle(const Board& answer, const Assignment& assignment)
{
    std::size_t nearest = 0;
    std::pair<double, int> best; // of equal shares, the one with more clues wins
    for (std::size_t index = 0; index < assignment.size() && assignment.size() > 1; ++index) {
        const Board& clues = assignment[index].clues;
        const int kept = cluesKept(answer, clues);
        if (const std::pair share(kept / std::max<double>(clues.filledCount(), 1), kept); share > best) {
            best = share;
            nearest = index;
        }
    }
    return nearest;
}

bool isAttempt(Mark mark)
{
    return mark != Mark::Other && mark != Mark::Blank;
}

} // namespace

Marking markingOf(const BoardState& state, const Assignment& assignment)
{
    const Board& answer = state.board;
    Marking marking{.puzzle = nearestPuzzle(answer, assignment)};
    if (state.hasDoubt())
        return {marking.puzzle, Mark::Unsure};
    const SetPuzzle& puzzle = assignment[marking.puzzle];
    const bool isUnique = puzzle.solutions.count == SolutionCount::Unique;
    const CellSet duplicates = isUnique ? CellSet() : cellsOf(findConflicts(answer));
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
        marking.mark = answer == puzzle.clues ? Mark::Blank : Mark::Unfinished;
    return marking;
}

bool isPartOf(const Board& part, const Board& whole)
{
    return cluesKept(whole, part) == part.filledCount();
}

std::vector<Slip> misreadingsIn(const BoardState& answer, const SetPuzzle& puzzle)
{
    const Board& known =
        puzzle.solutions.count == SolutionCount::Unique ? puzzle.solutions.first : puzzle.clues;
    const Board seconds = answer.secondReadings();
    std::vector<Slip> slips;
    for (const Cell cell : allCells) {
        const std::optional<Digit> read = answer.board.at(cell);
        const std::optional<Digit> right = known.at(cell);
        // A cell that was read as empty is most likely just unfinished.
        const bool hasDigit = read || puzzle.clues.at(cell) || seconds.at(cell) == right;
        if (answer.doubts[cell.index()] && right && read != right && hasDigit) {
            slips.push_back({Slip::OtherDigit, cell, answer.board});
            slips.back().repaired.set(cell, right);
        }
    }
    std::ranges::stable_partition(
        slips, [&](const Slip& slip) { return seconds.at(slip.cell) == known.at(slip.cell); });
    return slips;
}

PupilAnswers::PupilAnswers(const std::vector<BoardState>& boards, const Assignment& assignment)
    : puzzles(assignment.size())
{
    // An attempt that has lost some clues may have fewer digits than a blank copy.
    const auto rankOf = [&](std::size_t index) {
        const Mark mark = markings[index].mark;
        return std::tuple(mark != Mark::Other, isAttempt(mark), boards[index].board.filledCount());
    };
    for (std::size_t index = 0; index < boards.size(); ++index) {
        markings.push_back(markingOf(boards[index], assignment));
        std::optional<std::size_t>& counted = puzzles[markings[index].puzzle].counted;
        if (!counted || rankOf(index) > rankOf(*counted))
            counted = index;
    }
    for (std::size_t index = 0; index < boards.size(); ++index) {
        ToPuzzle& answers = puzzles[markings[index].puzzle];
        if (isAttempt(markings[index].mark)
            && !isPartOf(boards[index].board, boards[answers.counted.value_or(0)].board))
            answers.differ = true;
    }
}

bool PupilAnswers::isDisputed(std::size_t board) const
{
    return isAttempt(markings[board].mark) && puzzles[markings[board].puzzle].differ;
}

} // namespace sudoku
