#include "core/picture/doubts.h"

#include "core/rules/conflicts.h"
#include "core/solver/solver.h"

#include <algorithm>
#include <numeric>

namespace sudoku::picture {

namespace {

// The odds from which a reading is sure. A misread digit seldom fits a puzzle, so it takes less to believe
// one that fits where its next-best reading does not, and more to believe one that the rules speak against.
constexpr float sureIfItFits = 0.75F;
constexpr float sure = 0.9F;
constexpr float sureAgainstTheRules = 0.99F;

constexpr int sound = 2;

/// Scores how much a board is like a puzzle: `sound` with one solution, and below 0 with duplicates.
int soundnessOf(const Board& board)
{
    const SolutionCount count = solve(board).count;
    if (count == SolutionCount::None)
        return -static_cast<int>(findConflicts(board).size());
    return count == SolutionCount::Unique ? sound : 1;
}

/// Returns the odds from which the cell's reading is sure, if `next` is its next-best one.
float oddsNeededFor(const Board& board, Cell cell, std::optional<Digit> next)
{
    Board changed = board;
    changed.set(cell, next);
    const int asRead = soundnessOf(board);
    const int otherwise = soundnessOf(changed);
    if (cellsOf(findConflicts(board)).contains(cell) || otherwise > asRead)
        return sureAgainstTheRules;
    return board.at(cell) && asRead == sound && otherwise < sound ? sureIfItFits : sure;
}

} // namespace

io::Record recordOf(const CellReadings& cells)
{
    Board::Values best{};
    Board::Values second{};
    std::array<float, cellCount> bestOdds{};
    int pencilled = 0;
    for (int index = 0; index < cellCount; ++index) {
        // A cell with pencil marks is an empty cell.
        auto odds = cells[index].odds;
        odds[0] += odds[CellReading::pencilMarks];
        std::array<std::uint8_t, CellReading::otherShape> ranks{};
        std::iota(ranks.begin(), ranks.end(), 0);
        std::ranges::stable_sort(ranks, std::greater(), [&](int value) { return odds[value]; });
        best[index] = ranks[0];
        second[index] = ranks[1];
        bestOdds[index] = odds[ranks[0]];
        pencilled += static_cast<int>(ranks[0] == 0 && 2 * odds[CellReading::pencilMarks] > odds[0]);
    }

    io::Record record{Board(best)};
    for (const Cell cell : allCells) {
        const std::optional<Digit> next = Board(second).at(cell);
        const float odds = bestOdds[cell.index()];
        // The first test spares the solver for most cells.
        if (odds < sureAgainstTheRules && odds < oddsNeededFor(record.board, cell, next))
            record.doubts.append({cell, next});
    }
    if (pencilled > 0)
        record.warnings.append({.cause = io::Cause::PencilMarks, .count = pencilled});
    if (!record.doubts.isEmpty())
        record.warnings << io::warningOf(record.doubts);
    return record;
}

} // namespace sudoku::picture
