#include "core/solver/copy_review.h"

#include "core/rules/verdict.h"

#include <algorithm>

namespace sudoku {

namespace {

std::optional<Cell> onlyUnpairedDigit(const Board& board)
{
    // A board with fewer digits is still being typed, and one with more is being solved.
    constexpr int mostClues = 54;
    const CellSet unpaired = unpairedDigits(board);
    if (unpaired.size() != 1 || board.filledCount() < fewestClues - 1 || board.filledCount() > mostClues)
        return std::nullopt;
    return *std::ranges::find_if(allCells, [&](Cell cell) { return unpaired.contains(cell); });
}

/// A shifted copy may still have solutions. Then it is the number of keys that gives it away.
bool mayHaveSlip(const Copy& copy, SolutionCount count)
{
    return count == SolutionCount::None
           || (count == SolutionCount::Multiple && (copy.pastTheEnd || copy.stoppedOneShort));
}

} // namespace

bool needsReview(const Copy& copy, SolutionCount count)
{
    return mayHaveSlip(copy, count) || onlyUnpairedDigit(copy.board);
}

CopyReview reviewOf(const Copy& copy, const std::function<bool()>& cancelled)
{
    const SolutionCount count = solve(copy.board).count;
    CopyReview review;
    if (mayHaveSlip(copy, count))
        review.slips = findSlips(copy.board, copy.pastTheEnd, cancelled);
    // Each of these signs weighs more than the one before it.
    std::ranges::stable_partition(review.slips,
                                  [](const Slip& slip) { return unpairedDigits(slip.repaired).empty(); });
    std::ranges::stable_partition(review.slips, [&](const Slip& slip) {
        return slip.kind == Slip::OtherDigit
               && slip.repaired.at(slip.cell) == copy.secondReadings.at(slip.cell);
    });
    if (count != SolutionCount::None) {
        review.unpaired = review.slips.empty() ? onlyUnpairedDigit(copy.board) : std::nullopt;
    } else if (verdictOf(copy.board) != Verdict::Conflict && !(cancelled && cancelled())) {
        review.dead = deadCells(copy.board);
        if (review.slips.empty() && review.dead.empty())
            review.contradiction = contradictionIn(copy.board);
    }
    return review;
}

} // namespace sudoku
