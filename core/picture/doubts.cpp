#include "core/picture/doubts.h"

#include "core/rules/conflicts.h"
#include "core/solver/solver.h"

#include <algorithm>
#include <numeric>

namespace sudoku::picture {

namespace {

/// Below this, the network is wrong often enough that a person should look.
constexpr float sure = 0.9F;

/// Scores how much a board is like a puzzle: 2 with one solution, and below 0 with duplicates.
int soundnessOf(const Board& board)
{
    const SolutionCount count = solve(board).count;
    if (count == SolutionCount::None)
        return -static_cast<int>(findConflicts(board).size());
    return count == SolutionCount::Unique ? 2 : 1;
}

} // namespace

io::Record recordOf(const CellReadings& cells)
{
    Board::Values best{};
    Board::Values second{};
    std::array<bool, cellCount> isSure{};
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
        isSure[index] = odds[ranks[0]] >= sure;
        pencilled += static_cast<int>(ranks[0] == 0 && 2 * odds[CellReading::pencilMarks] > odds[0]);
    }

    io::Record record{Board(best)};
    const int soundness = soundnessOf(record.board);
    for (const Cell cell : allCells) {
        const std::optional<Digit> next = Board(second).at(cell);
        Board changed = record.board;
        changed.set(cell, next);
        if (!isSure[cell.index()] || (soundness < 2 && soundnessOf(changed) > soundness))
            record.doubts.append({cell, next});
    }
    if (pencilled > 0)
        record.warnings.append({.cause = io::Cause::PencilMarks, .count = pencilled});
    if (!record.doubts.isEmpty())
        record.warnings << io::warningOf(record.doubts);
    return record;
}

} // namespace sudoku::picture
