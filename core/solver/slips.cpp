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

/// Moves the cells from `first` to column `last` by `step`. Fails if a digit leaves the row or hits another.
std::optional<Board> moved(const Board& board, Cell first, int last, int step)
{
    Board result = board;
    for (int column = first.column(); column <= last; ++column)
        result.set({first.row(), column}, std::nullopt);
    for (int column = first.column(); column <= last; ++column) {
        const std::optional<Digit> digit = board.at({first.row(), column});
        if (!digit)
            continue;
        if (column + step < 0 || column + step > 8 || result.at({first.row(), column + step}))
            return std::nullopt;
        result.set({first.row(), column + step}, digit);
    }
    return result;
}

void addEmptyings(std::vector<Slip>& changes, const Board& board, const CellSet& removable)
{
    for (const Cell cell : allCells) {
        if (removable.contains(cell))
            changes.push_back({Slip::StrayDigit, cell, with(board, cell, std::nullopt)});
    }
}

/// Every change within one row, in the order in which they are preferred.
std::vector<Slip> changesInARow(const Board& board)
{
    std::vector<Slip> changes;
    // Changing a cell's digit, or moving it sideways, can help only if emptying the cell does.
    const CellSet removable =
        cellsWhere([&](Cell cell) { return board.at(cell) && isSolvableWithout(board, cell); });
    for (const Cell cell : allCells) {
        for (const Digit digit : allDigits) {
            if (removable.contains(cell) && board.at(cell) != digit)
                changes.push_back({Slip::OtherDigit, cell, with(board, cell, digit)});
        }
    }
    for (const Slip::Kind kind : {Slip::MoveLeft, Slip::MoveRight, Slip::ShiftLeft, Slip::ShiftRight}) {
        const bool shift = kind == Slip::ShiftLeft || kind == Slip::ShiftRight;
        const int step = kind == Slip::MoveLeft || kind == Slip::ShiftLeft ? -1 : 1;
        for (const Cell cell : allCells) {
            if (shift ? !board.at(cell) : !removable.contains(cell))
                continue;
            if (const auto repaired = moved(board, cell, shift ? 8 : cell.column(), step))
                changes.push_back({kind, cell, *repaired});
        }
    }
    addEmptyings(changes, board, removable);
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
