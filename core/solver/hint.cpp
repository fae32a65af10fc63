#include "core/solver/hint.h"

#include <algorithm>

namespace sudoku {

std::optional<Hint> nextHint(const Board& board, const Board& solution)
{
    if (board == solution)
        return std::nullopt;
    const CellSet wrong = wrongCells(board, solution);
    for (const Cell cell : allCells) {
        if (wrong.contains(cell))
            return Hint{Hint::Correction, {cell, *solution.at(cell), {}}};
    }
    const Candidates candidates(board);
    if (const auto single = candidates.nextSingle())
        return Hint{Hint::Forced, *single};
    const Cell tightest = std::ranges::min(
        allCells, {}, [&](Cell cell) { return board.at(cell) ? 10 : candidates.at(cell).size(); });
    return Hint{Hint::Revealed, {tightest, *solution.at(tightest), {}}};
}

CellSet wrongCells(const Board& board, const Board& solution)
{
    CellSet cells;
    for (const Cell cell : allCells) {
        if (board.at(cell) && board.at(cell) != solution.at(cell))
            cells.insert(cell);
    }
    return cells;
}

} // namespace sudoku
