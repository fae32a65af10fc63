#include "core/solver/hint.h"

#include <algorithm>

namespace sudoku {

namespace {

using Reasons = std::vector<Deduction>;

/// Replays the reasoning without the step `skipped`. Returns nothing if a later step needs it.
std::optional<Reasons> without(const Reasons& reasons, std::size_t skipped, const Board& board)
{
    Candidates candidates(board);
    Reasons shorter;
    for (std::size_t index = 0; index < reasons.size(); ++index) {
        if (index == skipped)
            continue;
        const Reasons found = deductionsBy(reasons[index].technique, candidates);
        const auto same = std::ranges::find_if(found, [&](const Deduction& other) {
            return other.cells == reasons[index].cells && other.digits == reasons[index].digits
                   && other.units == reasons[index].units;
        });
        if (same == found.end())
            return std::nullopt;
        shorter.push_back(*same);
        same->applyTo(candidates);
    }
    return shorter;
}

/// Returns only the steps that the next single needs, or none if no technique reaches a single.
Reasons reasonsForASingle(const Board& board)
{
    Candidates candidates(board);
    Reasons reasons;
    while (reasons.empty() || !reasons.back().places()) {
        const std::optional<Deduction> next = nextDeduction(candidates);
        if (!next)
            return {};
        next->applyTo(candidates);
        reasons.push_back(*next);
    }
    for (std::size_t index = reasons.size() - 1; index-- > 0;)
        reasons = without(reasons, index, board).value_or(reasons);
    return reasons;
}

} // namespace

std::optional<Hint> nextHint(const Board& board, const Board& solution)
{
    if (board == solution)
        return std::nullopt;
    const CellSet wrong = wrongCells(board, solution);
    for (const Cell cell : allCells) {
        if (wrong.contains(cell))
            return Hint{Hint::Correction, cell, *solution.at(cell)};
    }
    if (const Reasons reasons = reasonsForASingle(board); !reasons.empty())
        return Hint{Hint::Forced, reasons.back().cells[0], reasons.back().digits.lowest(), reasons};
    const Candidates candidates(board);
    const Cell tightest = std::ranges::min(
        allCells, {}, [&](Cell cell) { return board.at(cell) ? 10 : candidates.at(cell).size(); });
    return Hint{Hint::Revealed, tightest, *solution.at(tightest)};
}

CellSet wrongCells(const Board& board, const Board& solution)
{
    return cellsWhere([&](Cell cell) { return board.at(cell) && board.at(cell) != solution.at(cell); });
}

CellSet misnotedCells(const BoardState& state, const Board& solution)
{
    return cellsWhere([&](Cell cell) {
        return !state.at(cell).notes.empty() && !state.notes[cell.index()].contains(*solution.at(cell));
    });
}

} // namespace sudoku
