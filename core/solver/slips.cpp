#include "core/solver/slips.h"

#include "core/rules/board_state.h"
#include "core/rules/verdict.h"
#include "core/solver/candidates.h"
#include "core/solver/solver.h"

#include <algorithm>

namespace sudoku {

namespace {

Board with(Board board, Cell cell, std::optional<Digit> digit)
{
    board.set(cell, digit);
    return board;
}

bool isSolvableWithout(const Board& board, Cell cell)
{
    return solve(with(board, cell, std::nullopt)).count != SolutionCount::None;
}

/// Moves the blank at `from` along its row to the column `to`. The cells in between close up behind it.
Board withBlankMoved(Board board, Cell from, int to)
{
    const int row = from.row();
    const int step = to > from.column() ? 1 : -1;
    for (int column = from.column(); column != to; column += step)
        board.set({row, column}, board.at({row, column + step}));
    return with(board, {row, to}, std::nullopt);
}

/// Every change within one row, in the order in which they are preferred.
std::vector<Slip> changesInARow(const Board& board)
{
    std::vector<Slip> changes;
    for (const Cell cell : allCells) {
        if (!board.at(cell))
            continue;
        const auto moveBlank = [&](Slip::Kind kind, int from, int to) {
            if (from >= 0 && from < 9 && !board.at({cell.row(), from}))
                changes.push_back({kind, cell, withBlankMoved(board, {cell.row(), from}, to)});
        };
        moveBlank(Slip::ShiftLeft, cell.column() - 1, 8);
        moveBlank(Slip::ShiftRight, 8, cell.column());
        // Changing the digit, or moving it alone, can help only if emptying its cell does.
        if (!isSolvableWithout(board, cell))
            continue;
        moveBlank(Slip::MoveLeft, cell.column() - 1, cell.column());
        moveBlank(Slip::MoveRight, cell.column() + 1, cell.column());
        for (const Digit digit : allDigits) {
            if (board.at(cell) != digit)
                changes.push_back({Slip::OtherDigit, cell, with(board, cell, digit)});
        }
        changes.push_back({Slip::StrayDigit, cell, with(board, cell, std::nullopt)});
    }
    std::ranges::stable_sort(changes, {}, &Slip::kind);
    return changes;
}

void addMovesOfTheRest(std::vector<Slip>& changes, const Board& board, std::optional<Digit> pastTheEnd)
{
    for (const Cell cell : allCells) {
        BoardState state(board);
        state.pastTheEnd = pastTheEnd;
        const bool endsBlanks = cell == allCells.back() ? pastTheEnd.has_value()
                                                        : board.at(allCells[cell.index() + 1]).has_value();
        if (board.at(cell) && !board.at(allCells.back()) && !pastTheEnd) {
            state.pushFrom(cell);
            changes.push_back({Slip::PushRest, cell, state.board});
        } else if (!board.at(cell) && endsBlanks) {
            state.pullTo(cell);
            changes.push_back({Slip::PullRest, cell, state.board});
        }
    }
}

} // namespace

std::vector<Slip> findSlips(const Board& board, std::optional<Digit> pastTheEnd,
                            const std::function<bool()>& cancelled)
{
    std::vector<Slip> changes =
        solve(board).count == SolutionCount::None ? changesInARow(board) : std::vector<Slip>();
    addMovesOfTheRest(changes, board, pastTheEnd);
    std::vector<Slip> slips;
    for (const Slip& change : changes) {
        if (cancelled && cancelled())
            break;
        if (verdictOf(change.repaired) != Verdict::Conflict
            && std::ranges::count(slips, change.repaired, &Slip::repaired) == 0
            && solve(change.repaired).count == SolutionCount::Unique)
            slips.push_back(change);
    }
    // Emptying a cell comes last, unless it restores the puzzle's symmetry.
    std::ranges::stable_partition(slips, [](const Slip& slip) {
        return slip.kind == Slip::StrayDigit && unpairedDigits(slip.repaired).empty();
    });
    // Moves of the whole rest come first: so many digits are far less likely to fit by chance than one.
    std::ranges::stable_partition(slips, &Slip::movesTheRest);
    return slips;
}

CellSet contradictionIn(const Board& board)
{
    if (solve(board).count != SolutionCount::None)
        return {};
    // Emptying every cell that can be spared leaves a set that depends on the order, so several are tried. No
    // stride has a factor in common with 81.
    Board smallest = board;
    for (const int stride : {1, 80, 7, 11, 20, 29, 38, 47, 56, 65}) {
        Board rest = board;
        for (int step = 0; step < cellCount; ++step) {
            const Cell cell = Cell::fromIndex((step + 1) * stride % cellCount);
            if (rest.at(cell) && !isSolvableWithout(rest, cell))
                rest.set(cell, std::nullopt);
        }
        if (rest.filledCount() < smallest.filledCount())
            smallest = rest;
    }
    return differences(smallest, {});
}

CellSet deadCells(const Board& board)
{
    const Candidates candidates(board);
    return cellsWhere([&](Cell cell) { return !board.at(cell) && candidates.at(cell).empty(); });
}

Cell oppositeOf(Cell cell)
{
    return {8 - cell.row(), 8 - cell.column()};
}

CellSet unpairedDigits(const Board& board)
{
    return cellsWhere([&](Cell cell) { return board.at(cell) && !board.at(oppositeOf(cell)); });
}

CellSet differences(const Board& a, const Board& b)
{
    return cellsWhere([&](Cell cell) { return a.at(cell) != b.at(cell); });
}

} // namespace sudoku
