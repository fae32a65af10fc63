#include "core/io/lines/row_run.h"

#include "core/io/cells/block_finder.h"
#include "core/io/comma/plain_cells.h"
#include "core/rules/verdict.h"

#include <utility>

#include <QRegularExpression>

namespace sudoku::io {

namespace {

using Entries = std::vector<RowRun::Entry>;

using JudgedBlocks = std::vector<RowRun::Judged>;

/// The last rows of a part are judged again with the next. They hold the three boards that show a spacing.
constexpr qsizetype overlap = 45;
/// A board with all its padding is no longer than this, so one of so many places must be a board's end.
constexpr qsizetype endsTried = 27;
/// Two boards cannot need more blank rows, and a spreadsheet may have a million after its last row.
constexpr int mostBlanksInARow = 27;

bool isBlank(const RowRun::Entry& entry)
{
    return fillerOf(entry.row).has_value();
}

/// Takes out the entries that `isGap` holds for, and makes each a line of the gap before the next.
template <typename Test>
void turnIntoGaps(Entries& entries, Test isGap)
{
    Entries kept;
    Row carried;
    for (RowRun::Entry& entry : entries) {
        const bool dropped = isGap(std::as_const(entry));
        Row& row = entry.row;
        row.gap = {row.gap.lines + carried.gap.lines + static_cast<int>(dropped),
                   row.gap.hasEmptyLine || carried.gap.hasEmptyLine};
        if (row.title.isEmpty())
            row.title = carried.title;
        carried = dropped ? std::move(row) : Row();
        if (!dropped)
            kept.push_back(std::move(entry));
    }
    entries = std::move(kept);
}

/// Counts are dropped where a grid may start; elsewhere, or many in a row, they are rows.
void dropCounts(Entries& entries)
{
    const auto size = std::ssize(entries);
    const auto counts = std::ranges::count_if(entries, &RowRun::Entry::isCount);
    const auto isSquare = [&](const RowRun::Entry& entry) { return entry.row.length() == size; };
    if (counts == 0 || (size > 2 && std::ranges::all_of(entries, isSquare)))
        return;
    // A long number such as 3020600 is a row that lost its leading zeros, if it completes the nine.
    const auto isLong = [](const RowRun::Entry& entry) { return entry.isCount && entry.row.length() >= 5; };
    const bool longOnesAreRows = (size - counts + std::ranges::count_if(entries, isLong)) % 9 == 0;
    // A count, a size, a number and a rating may stand before a grid; a column of numbers is something else.
    constexpr int mostInARow = 4;
    const bool areFew = counts < 9 + size / 5;
    int rows = 0;
    int inARow = 0;
    turnIntoGaps(entries, [&](const RowRun::Entry& entry) {
        inARow = entry.isCount ? inARow + 1 : 0;
        const bool dropped = entry.isCount && rows % 9 == 0 && inARow <= mostInARow && areFew
                             && !(longOnesAreRows && isLong(entry));
        rows += static_cast<int>(!dropped && !isBlank(entry));
        return dropped;
    });
}

/// A row of dashes is a rule if the grid writes its empty cells in another way. Else it may be a row or
/// padding, like a row of separators.
void dropRules(Entries& entries)
{
    if (std::ranges::none_of(entries,
                             [](const RowRun::Entry& entry) { return fillerOf(entry.row).value_or(0) != 0; }))
        return;
    std::string marks;
    for (const RowRun::Entry& entry : entries) {
        for (const Field& field : isBlank(entry) ? Fields() : entry.row.fields) {
            if ((field.isEmptyMark() || field.kind == Field::Cross)
                && marks.find(field.symbol) == std::string::npos)
                marks += field.symbol;
        }
    }
    const auto isRule = [&](const RowRun::Entry& entry) {
        const char filler = fillerOf(entry.row).value_or(0);
        return filler != 0 && !marks.empty() && marks.find(filler) == std::string::npos;
    };
    if (entries.size() > 1 && entries[1].row.framed && isRule(entries[1])
        && std::ranges::count_if(entries, isRule) == 1) {
        entries[0].row.ruledOff = true; // Markdown's rule, with single dashes
        entries.erase(entries.begin() + 1);
    }
    turnIntoGaps(entries, isRule);
    for (RowRun::Entry& entry : entries) {
        for (Field& field : isBlank(entry) ? std::span(entry.row.fields) : std::span<Field>())
            field.kind = field.kind == Field::Mark ? Field::Filler : field.kind;
    }
}

/// Drops a numbering or a row of one mark that stands before or after each of many boards, with nothing else
/// between them. It looks like cells, and ten such rows in ninety could make a board more.
void dropRepeatedRows(Entries& entries)
{
    const auto symbolsOf = [](const RowRun::Entry& entry) {
        QString symbols;
        for (const Field& field : entry.row.fields)
            symbols += QChar::fromLatin1(field.kind == Field::Other ? '!' : field.symbol);
        return symbols;
    };
    const auto isParted = [&](const RowRun::Entry& entry) {
        return entry.row.gap || symbolsOf(entry).contains('!');
    };
    static const QRegularExpression decoration(R"(^(?:123456789|012345678|([.0])\1{8})$)");
    for (const qsizetype first : {0, 9}) {
        if (std::ssize(entries) < 80 || !symbolsOf(entries[first]).contains(decoration)
            || std::any_of(entries.begin() + 1, entries.end(), isParted))
            continue;
        const auto isLike = [&, model = symbolsOf(entries[first])](const auto& entry) {
            return symbolsOf(entry) == model;
        };
        const auto isInPlace = [ordinal = entries[first].row.ordinal](const auto& entry) {
            return (entry.row.ordinal - ordinal) % 10 == 0;
        };
        if (std::ranges::count_if(entries, isBlank) < std::ssize(entries) / 12
            && std::ranges::count_if(entries, isLike) < std::ssize(entries) / 5
            && std::ranges::all_of(entries,
                                   [&](const auto& entry) { return !isInPlace(entry) || isLike(entry); }))
            turnIntoGaps(entries, isInPlace);
    }
}

CellTable tableOf(Entries entries)
{
    dropCounts(entries);
    dropRepeatedRows(entries);
    dropRules(entries);
    CellTable table;
    table.rows.reserve(entries.size());
    for (RowRun::Entry& entry : entries)
        table.rows.push_back(std::move(entry.row));
    return table;
}

JudgedBlocks judge(Entries entries)
{
    const qint64 lastCount = !entries.empty() && entries.back().isCount ? entries.back().row.ordinal : -1;
    const CellTable table = tableOf(std::move(entries));
    JudgedBlocks judged;
    qsizetype titled = 0; // the rows before this have given their titles
    for (auto& [finding, region] : table.rows.empty() ? std::vector<Block>() : findBlocks(table)) {
        for (; titled <= region.rows.begin && !finding.fragment; ++titled) {
            if (!table.rows[titled].title.isEmpty())
                finding.record.title = table.rows[titled].title;
        }
        if (!finding.fragment)
            titled = std::max(titled, region.rows.end);
        judged.push_back(
            {std::move(finding),
             {table.rows[region.rows.begin].ordinal, table.rows[region.rows.end - 1].ordinal + 1}});
    }
    // If a header at the start or a count at the end was needed as a row, any board that touches may lack
    // one.
    const auto isParted = [&](const RowRun::Judged& a, const RowRun::Judged& b) {
        const auto [above, below] =
            std::minmax(a, b, [](const auto& x, const auto& y) { return x.rows.begin < y.rows.begin; });
        const auto top = std::ranges::lower_bound(table.rows, below.rows.begin, {}, &Row::ordinal);
        return above.rows.end < below.rows.begin
               || top->gap > top[std::min<qsizetype>(3, table.rows.end() - top - 1)].gap;
    };
    const auto doubtFrom = [&](auto first, auto end) {
        const auto last = std::adjacent_find(first, end, isParted);
        for (auto block = first; block != (last == end ? end : last + 1) && last != first && end - first > 1;
             ++block)
            block->finding.edgesAreAssumed = true;
    };
    if (!judged.empty() && judged[0].rows.begin == 0
        && plain::mayStartWithHeader(judged[0].finding.record.board))
        doubtFrom(judged.begin(), judged.end());
    if (!judged.empty() && judged.back().rows.end == lastCount + 1)
        doubtFrom(judged.rbegin(), judged.rend());
    return judged;
}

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

std::optional<char> fillerOf(const Row& row)
{
    const auto first =
        std::ranges::find_if(row.fields, [](const Field& field) { return field.kind != Field::Empty; });
    if (first == row.fields.end())
        return row.fields.size() >= 5 ? std::optional<char>(0) : std::nullopt;
    const char filler = first->symbol;
    const auto isFiller = [&](const Field& field) { return field.symbol == filler && field.isEmptyMark(); };
    const bool isFilled = isOneOf(QChar::fromLatin1(filler), u"-*_ ")
                          && std::ssize(row.fields) - countOf(row.fields, Field::Empty) == 9
                          && std::ranges::count_if(row.fields, isFiller) == 9;
    return isFilled ? std::optional(filler) : std::nullopt;
}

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
    Findings findings = give(judge(std::move(m_rows)), m_stack.boards > 0);
    *this = RowRun(m_interactive);
    return findings;
}

/// Whether a gap here surely ends a grid, so that no later line can change how it is read.
bool RowRun::endsWithWholeGrid() const
{
    if (m_rows.size() < 9)
        return false;
    const auto last = std::span(m_rows).last(9);
    return std::ranges::none_of(last.subspan(1), [](const Entry& entry) { return bool(entry.row.gap); })
           && std::ranges::none_of(last, [](const Entry& entry) {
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
        return judge({m_rows.begin(), m_rows.begin() + length});
    };
    JudgedBlocks blocks = judgeFirst(m_partLength);
    const auto isSettled = [&] {
        return std::ranges::all_of(blocks, isInStep, &Judged::finding)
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

    const auto next = std::ranges::find_if(
        blocks, [&](const Judged& block) { return block.rows.begin >= limit && isInStep(block.finding); });
    const qint64 firstNewRow = next == blocks.end() ? start + m_partLength : next->rows.begin;
    // The next part starts with a board that has been given, and whose top needs no evidence.
    qint64 firstKept = firstNewRow;
    qsizetype touching = 0;
    for (qint64 end = start; const auto& [finding, rows] : std::span(blocks.begin(), next)) {
        const Entry& top = m_rows[rows.begin - start];
        // A gap that is like those between the bands of a board does not tell where the board starts.
        const bool isParted = top.row.gap > m_rows[std::min(rows.begin + 3, rows.end - 1) - start].row.gap;
        touching += rows.begin <= std::exchange(end, rows.end) && !isParted ? 1 : -1;
        if (rows.begin >= limit - overlap && rows.begin < firstNewRow && isInStep(finding) && !isBlank(top))
            firstKept = rows.begin;
    }
    std::erase_if(blocks, [&](const Judged& block) { return block.rows.begin >= firstNewRow; });
    Findings findings = give(std::move(blocks), touching > 0);
    m_firstNewRow = firstNewRow;
    m_rows.erase(m_rows.begin(), m_rows.begin() + (firstKept - start));
    return findings;
}

/// Returns the findings that have not been given. Where a stack with no gaps turns out to be out of step, an
/// error withdraws its boards.
Findings RowRun::give(JudgedBlocks blocks, bool hasNoGaps)
{
    std::erase_if(blocks, [&](const Judged& block) { return block.rows.end <= m_firstNewRow; });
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
