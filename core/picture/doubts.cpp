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

io::Record recordOf(const std::array<Odds, cellCount>& odds)
{
    Board::Values best{};
    Board::Values second{};
    for (int index = 0; index < cellCount; ++index) {
        std::array<std::uint8_t, otherShape> ranks{};
        std::iota(ranks.begin(), ranks.end(), 0);
        std::ranges::stable_sort(ranks, std::greater(), [&](int value) { return odds[index][value]; });
        best[index] = ranks[0];
        second[index] = ranks[1];
    }

    io::Record record{Board(best)};
    const int soundness = soundnessOf(record.board);
    for (const Cell cell : allCells) {
        const std::optional<Digit> next = Board(second).at(cell);
        Board changed = record.board;
        changed.set(cell, next);
        if (odds[cell.index()][best[cell.index()]] < sure
            || (soundness < 2 && soundnessOf(changed) > soundness))
            record.doubts.append({cell, next});
    }
    if (!record.doubts.isEmpty())
        record.warnings << io::warningOf(record.doubts);
    return record;
}

} // namespace sudoku::picture
