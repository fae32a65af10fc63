#include "core/solver/marking.h"

#include "core/rules/conflicts.h"

#include <algorithm>

namespace sudoku {

namespace {

/// The loop has a fixed length and counts in bytes, so that the compiler makes a few vector instructions of
/// it.
int cluesKept(const Board& answer, const Board& clues)
{
    const auto isKept = [&](std::size_t index) {
        const std::uint8_t clue = clues.values()[index];
        return static_cast<std::uint8_t>(static_cast<int>(clue != 0)
                                         & static_cast<int>(clue == answer.values()[index]));
    };
    std::uint8_t count = isKept(cellCount - 1);
    for (std::size_t index = 0; index < cellCount - 1; ++index)
        count += isKept(index);
    return count;
}

/// An answer may have lost any of its clues, so no index can spare a look at every puzzle.
std::size_t nearestPuzzle(const Board& answer, const Assignment& assignment)
{
    std::size_t nearest = 0;
    int mostKept = 0;
    for (std::size_t index = 0; index < assignment.size() && assignment.size() > 1; ++index) {
        const int kept = cluesKept(answer, assignment[index].clues);
        // The larger share wins, and of equal shares the one with more clues.
        if (std::pair(kept * assignment[nearest].clueCount, kept)
            > std::pair(mostKept * assignment[index].clueCount, mostKept)) {
            mostKept = kept;
            nearest = index;
        }
    }
    return nearest;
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
    if (2 * marking.altered.size() > puzzle.clueCount)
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
    if (2 * cluesKept(answer.board, puzzle.clues) < puzzle.clueCount)
        return slips;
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

bool isAttempt(Mark mark)
{
    return mark != Mark::Other && mark != Mark::Blank;
}

CountedAnswer countedAmong(const std::vector<MarkedBoard>& answers)
{
    // An attempt that has lost some clues may have fewer digits than a blank copy.
    const auto counted = std::ranges::max_element(answers, {}, [](const MarkedBoard& one) {
        return std::tuple(one.mark != Mark::Other, isAttempt(one.mark), one.board.filledCount(),
                          one.mark != Mark::Unsure);
    });
    const auto differs = [&](const MarkedBoard& other) {
        return isAttempt(other.mark) && !isPartOf(other.board, counted->board);
    };
    return {static_cast<std::size_t>(counted - answers.begin()), std::ranges::any_of(answers, differs)};
}

} // namespace sudoku
