#include "core/trial/score.h"

#include "core/rules/conflicts.h"

#include <algorithm>
#include <cmath>

namespace sudoku {

std::optional<Fault> faultOf(TrialQuestion question, const TrialBoard& board)
{
    if (board.answer)
        return std::nullopt;
    const std::vector<Conflict> conflicts = findConflicts(board.board().value_or(Board()));
    if (conflicts.empty())
        return Fault::Range;
    // Conflicts come as rows, then columns, then boxes.
    if (const UnitKind kind = conflicts.front().unit.kind; kind == conflicts.back().unit.kind)
        return std::array{Fault::Rows, Fault::Columns, Fault::Boxes}[static_cast<std::size_t>(kind)];
    return question == TrialQuestion::Solved && board.sumsAre45() ? std::optional(Fault::Sums) : std::nullopt;
}

void Score::add(const TrialBoard& board, bool wasAnsweredRightly)
{
    m_isAllRight = m_isAllRight && wasAnsweredRightly;
    const std::optional<Fault> fault = faultOf(m_question, board);
    if (!board.answer && !fault)
        return;
    Tally& tally = fault ? m_faults[static_cast<std::size_t>(*fault)] : m_yes;
    tally.right += static_cast<int>(wasAnsweredRightly);
    ++tally.boards;
}

int Score::value() const
{
    double shares = 0;
    int kinds = 0;
    for (const Tally& fault : m_faults) {
        shares += fault.share();
        kinds += static_cast<int>(fault.boards > 0);
    }
    const double score = 100 * (m_yes.share() + shares / std::max(kinds, 1) - 1);
    return std::clamp(static_cast<int>(std::lround(score)), 0, m_isAllRight ? 100 : 99);
}

} // namespace sudoku
