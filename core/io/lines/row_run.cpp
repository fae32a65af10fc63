#include "core/io/lines/row_run.h"

#include "core/rules/verdict.h"

#include <utility>

namespace sudoku::io {

namespace {

/// The last rows of a part are judged again with the next. They hold the three boards that show a spacing.
constexpr qsizetype overlap = 45;
/// A board with all its padding is no longer than this, so one of so many places must be a board's end.
constexpr qsizetype endsTried = 27;
/// Two boards cannot need more blank rows, and a spreadsheet may have a million after its last row.
constexpr int mostBlanksInARow = 27;

/// Whether it is known which nine rows the board has, though some of its cells may be bad.
bool isInStep(const Finding& finding)
{
    const std::optional<Diagnostic>& error = finding.record.error;
    return !finding.fragment && !finding.edgesAreAssumed
           && (!error || error->onlyCells() || error->cause == Cause::RowLength);
}

/// Says how well a part of a long run was read, before the row `limit`: its sound boards, and then how few
/// rows are in fragments. Rows that are out of step nearly always make duplicates. This only chooses where to
/// cut, and the end of the run shows whether that was right.
std::pair<qsizetype, qsizetype> scoreOf(const JudgedBlocks& blocks, qint64 limit)
{
    std::pair<qsizetype, qsizetype> score;
    for (const auto& [finding, rows] : blocks) {
        if (rows.begin >= limit)
            break;
        score.first += isInStep(finding) && verdictOf(finding.record.board) != Verdict::Conflict ? 1 : 0;
        score.second -= finding.fragment ? rows.size() : 0;
    }
    return score;
}

} // namespace

RowRun::RowRun(bool interactive)
    : m_interactive(interactive)
{
}

Findings RowRun::add(Row row, bool isCount)
{
    m_blanksInARow = fillerOf(row) ? std::min(m_blanksInARow + 1, mostBlanksInARow + 1) : 0;
    if (m_blanksInARow > mostBlanksInARow || (m_interactive && isCount && m_rows.empty()))
        return {};
    row.gap = std::exchange(m_gap, {});
    row.ordinal = m_rowCount++;
    m_rows.reserve(9);
    m_rows.push_back({std::move(row), isCount && !m_interactive});
    if (m_interactive)
        return m_rows.size() == 9 ? end() : Findings();
    return std::ssize(m_rows) > mostJudgedWhole ? overflow() : Findings();
}

Findings RowRun::addGap(bool emptyLine)
{
    // At a terminal, an empty line in the middle of a band gives the board up.
    const bool givesUp = m_interactive && m_rows.size() % 3 != 0 && m_rows.size() > 1 && !m_rows[1].row.gap;
    Findings findings = m_rows.empty() || givesUp || endsWithWholeGrid() ? end() : Findings();
    m_gap = {std::min(m_gap.lines + 1, 9), m_gap.hasEmptyLine || emptyLine};
    return findings;
}

void RowRun::addTableRule()
{
    if (!m_rows.empty())
        m_rows.back().row.ruledOff = true;
}

Findings RowRun::end()
{
    Findings findings = give(judgeRows(std::move(m_rows)), m_stack.boards > 0);
    *this = RowRun(m_interactive);
    return findings;
}

/// Whether a gap here surely ends a grid, so that no later line can change how it is read.
bool RowRun::endsWithWholeGrid() const
{
    if (m_rows.size() < 9)
        return false;
    const auto last = std::span(m_rows).last(9);
    return std::ranges::none_of(last.subspan(1), [](const RunRow& entry) { return bool(entry.row.gap); })
           && std::ranges::none_of(last, [](const RunRow& entry) {
                  return entry.isCount || fillerOf(entry.row).value_or(0) != 0;
              });
}

/// Returns the boards of the first part of an overlong run, and keeps the rows that the next part starts
/// with.
Findings RowRun::overflow()
{
    const qint64 start = m_rows[0].row.ordinal;
    const qint64 limit = start + mostJudgedWhole / 9 * 9 - overlap;
    const auto judgeFirst = [&](qsizetype length) {
        return judgeRows({m_rows.begin(), m_rows.begin() + length});
    };
    JudgedBlocks blocks = judgeFirst(m_partLength);
    const auto isSettled = [&] {
        return std::ranges::all_of(blocks, isInStep, &JudgedBlock::finding)
               && 100 * scoreOf(blocks, limit).first > 85 * std::ssize(blocks);
    };
    for (qsizetype length = mostJudgedWhole; length > mostJudgedWhole - endsTried && !isSettled(); --length) {
        JudgedBlocks other = judgeFirst(length);
        // A blank row or a numbering at the very top is more often a header than a board's.
        const bool skipsHeader = m_firstNewRow == 0 && !other.empty() && !blocks.empty()
                                 && other[0].rows.begin > blocks[0].rows.begin;
        if (const auto order = scoreOf(other, limit) <=> scoreOf(blocks, limit);
            order > 0 || (order == 0 && skipsHeader))
            std::tie(blocks, m_partLength) = std::pair(std::move(other), length);
    }

    const auto next = std::ranges::find_if(blocks, [&](const JudgedBlock& block) {
        return block.rows.begin >= limit && isInStep(block.finding);
    });
    const qint64 firstNewRow = next == blocks.end() ? start + m_partLength : next->rows.begin;
    // The next part starts with a board that has been given, and whose top needs no evidence.
    qint64 firstKept = firstNewRow;
    qsizetype touching = 0;
    for (qint64 end = start; const auto& [finding, rows] : std::span(blocks.begin(), next)) {
        const RunRow& top = m_rows[rows.begin - start];
        // A gap that is like those between the bands of a board does not tell where the board starts.
        const bool isParted = top.row.gap > m_rows[std::min(rows.begin + 3, rows.end - 1) - start].row.gap;
        touching += rows.begin <= std::exchange(end, rows.end) && !isParted ? 1 : -1;
        if (rows.begin >= limit - overlap && rows.begin < firstNewRow && isInStep(finding) && !isBlank(top))
            firstKept = rows.begin;
    }
    std::erase_if(blocks, [&](const JudgedBlock& block) { return block.rows.begin >= firstNewRow; });
    Findings findings = give(std::move(blocks), touching > 0);
    m_firstNewRow = firstNewRow;
    m_rows.erase(m_rows.begin(), m_rows.begin() + (firstKept - start));
    return findings;
}

/// Returns the findings that have not been given. Where a stack with no gaps turns out to be out of step, an
/// error withdraws its boards.
Findings RowRun::give(JudgedBlocks blocks, bool hasNoGaps)
{
    std::erase_if(blocks, [&](const JudgedBlock& block) { return block.rows.end <= m_firstNewRow; });
    Findings findings;
    for (qint64 end = m_firstNewRow; auto& [finding, rows] : blocks) {
        // Where empty cells have no mark, a blank row between two boards may well be a row of one of them.
        const bool skipsRow = rows.begin > std::exchange(end, rows.end) && finding.spelling
                              && finding.spelling->firstEmpty.line > 0;
        finding.edgesAreAssumed = finding.edgesAreAssumed || rows.begin < m_firstNewRow;
        const bool isBroken = finding.fragment && !finding.fragment->isNumbering;
        if (m_stack.boards > 0 && (isBroken || skipsRow || (findings.empty() && !isInStep(finding)))) {
            const Stack stack = std::exchange(m_stack, {});
            const Diagnostic error{Cause::Withdrawal,
                                   {isBroken ? finding.lastLine : finding.record.line},
                                   stack.boards,
                                   {},
                                   stack.firstLine};
            if (isBroken)
                finding = {.record = {.line = finding.record.line, .error = error},
                           .lastLine = finding.lastLine};
            else
                findings.push_back(Finding::failed(error));
        }
        if (!hasNoGaps)
            m_stack = {};
        else if (!isBroken && !finding.fragment && m_stack.boards++ == 0)
            m_stack.firstLine = finding.record.line;
        findings.push_back(std::move(finding));
    }
    return findings;
}

} // namespace sudoku::io
