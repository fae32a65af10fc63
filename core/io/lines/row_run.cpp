#include "core/io/lines/row_run.h"

#include "core/io/comma/plain_cells.h"
#include "core/io/lines/row.h"
#include "core/rules/verdict.h"

#include <QRegularExpression>

#include <set>
#include <utility>

namespace sudoku::io {

namespace {

using Rows = std::vector<Row>;
/// Here a region counts its rows by their ordinals in the run, and not by their indices in a table.
using Blocks = std::vector<Block>;

/// The last rows of a part are judged again with the next. They hold the three boards that show a spacing.
constexpr qsizetype overlap = 45;
/// A board with all its padding is no longer than this, so one of so many places must be a board's end.
constexpr qsizetype endsTried = 27;
/// Two boards cannot need more blank rows, and a spreadsheet may have a million after its last row.
constexpr int mostBlanksInARow = 27;

bool isBlank(const Row& row)
{
    return fillerOf(row).has_value();
}

/// Whether the row is all dashes, stars, underscores or spaces.
bool isFilled(const Row& row)
{
    return fillerOf(row).value_or(0) != 0;
}

/// Takes out the rows that `isGap` holds for, and makes each a line of the gap before the next.
template <typename Test>
void turnIntoGaps(Rows& rows, Test isGap)
{
    Row carried;
    for (Row& row : std::exchange(rows, {})) {
        const bool dropped = isGap(std::as_const(row));
        row.gap = row.gap + carried.gap + Gap{static_cast<int>(dropped)};
        if (row.title.isEmpty())
            row.title = carried.title;
        carried = {};
        (dropped ? carried : rows.emplace_back()) = std::move(row);
    }
}

/// Counts are dropped where a grid may start; elsewhere, or many in a row, they are rows.
void dropCounts(Rows& rows)
{
    const auto size = std::ssize(rows);
    const auto counts = std::ranges::count_if(rows, &Row::isCount);
    if (counts == 0 || counts >= 9 + size / 5
        || (size > 2 && std::ranges::count(rows, size, &Row::length) == size))
        return;
    // A long number such as 3020600 is a row that lost its leading zeros, if it completes the nine.
    const auto isLong = [](const Row& row) { return row.isCount && row.length() >= 5; };
    const bool longOnesAreRows = (size - counts + std::ranges::count_if(rows, isLong)) % 9 == 0;
    // A count, a size, a number and a rating may stand before a grid; a column of numbers is something else.
    constexpr int mostInARow = 4;
    int kept = 0;
    int inARow = 0;
    turnIntoGaps(rows, [&](const Row& row) {
        inARow = row.isCount ? inARow + 1 : 0;
        const bool dropped =
            row.isCount && kept % 9 == 0 && inARow <= mostInARow && !(longOnesAreRows && isLong(row));
        kept += static_cast<int>(!dropped && !isBlank(row));
        return dropped;
    });
}

/// A row of dashes is a rule if the grid writes its empty cells in another way. Else it may be a row or
/// padding, like a row of separators.
void dropRules(Rows& rows)
{
    if (std::ranges::none_of(rows, isFilled))
        return;
    std::set<char> marks;
    for (const Row& row : rows) {
        for (const Field& field : isBlank(row) ? Fields() : row.fields) {
            if (field.isEmptyMark() || field.kind == Field::Cross)
                marks.insert(field.symbol);
        }
    }
    const auto isRule = [&](const Row& row) {
        return isFilled(row) && !marks.empty() && !marks.contains(*fillerOf(row));
    };
    if (rows.size() > 1 && rows[1].framed && isRule(rows[1]) && std::ranges::count_if(rows, isRule) == 1) {
        rows[0].ruledOff = true; // Markdown's rule, with single dashes
        rows.erase(rows.begin() + 1);
    }
    turnIntoGaps(rows, isRule);
    for (Row& row : rows) {
        for (Field& field : isBlank(row) ? std::span(row.fields) : std::span<Field>())
            field.kind = field.kind == Field::Mark ? Field::Filler : field.kind;
    }
}

/// Drops a numbering or a row of one mark that stands before or after each of many boards, with nothing else
/// between them. It looks like cells, and ten such rows in ninety could make a board more.
void dropRepeatedRows(Rows& rows)
{
    const auto symbolsOf = [](const Row& row) {
        QString symbols;
        for (const Field& field : row.fields)
            symbols += QChar::fromLatin1(field.kind == Field::Other ? '!' : field.symbol);
        return symbols;
    };
    const auto isParted = [](const Row& row) { return row.gap || countOf(row.fields, Field::Other) > 0; };
    static const QRegularExpression decoration(R"(^(?:123456789|012345678|([.0])\1{8})$)");
    for (const qsizetype first : {0, 9}) {
        if (rows.size() < 80 || std::any_of(rows.begin() + 1, rows.end(), isParted))
            return;
        const QString model = symbolsOf(rows[first]);
        const auto isInPlace = [ordinal = rows[first].ordinal](const Row& row) {
            return (row.ordinal - ordinal) % 10 == 0;
        };
        if (model.contains(decoration) && std::ranges::count_if(rows, isBlank) < std::ssize(rows) / 12
            && std::ranges::count(rows, model, symbolsOf) < std::ssize(rows) / 5
            && std::ranges::all_of(
                rows, [&](const Row& row) { return !isInPlace(row) || symbolsOf(row) == model; }))
            turnIntoGaps(rows, isInPlace);
    }
}

/// Whether a gap shows that a board starts with these rows. One like those between its bands does not.
bool startsAfterGap(std::span<const Row> rows)
{
    return rows[0].gap > rows[std::min<std::size_t>(3, rows.size() - 1)].gap;
}

/// Takes the counts and rules out of the rows, finds the blocks in the rest, and gives them their titles.
Blocks judge(Rows all)
{
    const qint64 lastCount = !all.empty() && all.back().isCount ? all.back().ordinal : -1;
    dropCounts(all);
    dropRepeatedRows(all);
    dropRules(all);
    const CellTable table{CellTable::Text, std::move(all)};
    Blocks blocks = findBlocks(table);
    qsizetype titled = 0; // the rows before this have given their titles
    for (auto& [finding, region] : blocks) {
        for (; titled <= region.rows.begin && !finding.fragment; ++titled) {
            if (!table.rows[titled].title.isEmpty())
                finding.record.title = table.rows[titled].title;
        }
        if (!finding.fragment)
            titled = std::max(titled, region.rows.end);
        region.rows = {table.rows[region.rows.begin].ordinal, table.rows[region.rows.end - 1].ordinal + 1};
    }
    // If a header at the start or a count at the end was needed as a row, any board that touches may lack
    // one.
    const auto isParted = [&](const Block& a, const Block& b) {
        const auto [above, below] = std::ranges::minmax(a.region.rows, b.region.rows, {}, &Range::begin);
        const auto top = std::ranges::lower_bound(table.rows, below.begin, {}, &Row::ordinal);
        return above.end < below.begin || startsAfterGap({top, table.rows.end()});
    };
    const auto doubtFrom = [&](auto block, const auto& end) {
        for (; block + 1 != end && !isParted(block[0], block[1]); ++block)
            block[0].finding.edgesAreAssumed = block[1].finding.edgesAreAssumed = true;
    };
    if (!blocks.empty() && blocks[0].region.rows.begin == 0
        && plain::mayStartWithHeader(blocks[0].finding.record.board))
        doubtFrom(blocks.begin(), blocks.end());
    if (!blocks.empty() && blocks.back().region.rows.end == lastCount + 1)
        doubtFrom(blocks.rbegin(), blocks.rend());
    return blocks;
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
std::pair<qsizetype, qsizetype> scoreOf(const Blocks& blocks, qint64 limit)
{
    std::pair<qsizetype, qsizetype> score;
    for (const auto& [finding, region] : blocks) {
        if (region.rows.begin >= limit)
            break;
        score.first += isInStep(finding) && verdictOf(finding.record.board) != Verdict::Conflict ? 1 : 0;
        score.second -= finding.fragment ? region.rows.size() : 0;
    }
    return score;
}

/// Whether a gap after these rows surely ends a grid, so that no later line can change how it is read.
bool endsWithWholeGrid(std::span<const Row> rows)
{
    return rows.size() >= 9
           && std::ranges::none_of(rows.last(8), [](const Row& row) { return bool(row.gap); })
           && std::ranges::none_of(rows.last(9), [](const Row& row) { return row.isCount || isFilled(row); });
}

} // namespace

RowRun::RowRun(bool interactive, Stack stack)
    : m_interactive(interactive)
    , m_stack(stack)
{
}

Findings RowRun::add(Row row)
{
    m_blanksInARow = isBlank(row) ? std::min(m_blanksInARow + 1, mostBlanksInARow + 1) : 0;
    if (m_blanksInARow > mostBlanksInARow || (m_interactive && row.isCount && m_rows.empty()))
        return {};
    row.gap = std::exchange(m_gap, {});
    row.ordinal = m_rowCount++;
    row.isCount = row.isCount && !m_interactive;
    m_rows.push_back(std::move(row));
    if (m_interactive)
        return m_rows.size() == 9 ? end() : Findings();
    return std::ssize(m_rows) > mostJudgedWhole ? overflow() : Findings();
}

Findings RowRun::addGap(bool emptyLine)
{
    // At a terminal, an empty line in the middle of a band gives the board up.
    const bool givesUp = m_interactive && m_rows.size() % 3 != 0 && m_rows.size() > 1 && !m_rows[1].gap;
    Findings findings = m_rows.empty() || givesUp || endsWithWholeGrid(m_rows) ? end() : Findings();
    m_gap = {std::min(m_gap.lines + 1, 9), m_gap.hasEmptyLine || emptyLine};
    return findings;
}

void RowRun::addTableRule()
{
    if (!m_rows.empty())
        m_rows.back().ruledOff = true;
}

Findings RowRun::end()
{
    Findings findings = give(judge(std::move(m_rows)), m_stack.boards > 0);
    *this = RowRun(m_interactive);
    return findings;
}

/// Returns the boards of the first part of an overlong run, and keeps the rows that the next part starts
/// with.
Findings RowRun::overflow()
{
    const qint64 start = m_rows[0].ordinal;
    const qint64 limit = start + mostJudgedWhole / 9 * 9 - overlap;
    const auto judgeFirst = [&](qsizetype length) {
        return judge({m_rows.begin(), m_rows.begin() + length});
    };
    Blocks blocks = judgeFirst(m_partLength);
    const auto isSettled = [&] {
        return std::ranges::all_of(blocks, isInStep, &Block::finding)
               && 100 * scoreOf(blocks, limit).first > 85 * std::ssize(blocks);
    };
    for (qsizetype length = mostJudgedWhole; length > mostJudgedWhole - endsTried && !isSettled(); --length) {
        Blocks other = judgeFirst(length);
        // A blank row or a numbering at the very top is more often a header than a board's.
        const bool skipsHeader = m_firstNewRow == 0 && !other.empty() && !blocks.empty()
                                 && other[0].region.rows.begin > blocks[0].region.rows.begin;
        if (const auto order = scoreOf(other, limit) <=> scoreOf(blocks, limit);
            order > 0 || (order == 0 && skipsHeader))
            std::tie(blocks, m_partLength) = std::pair(std::move(other), length);
    }

    const auto next = std::ranges::find_if(blocks, [&](const Block& block) {
        return block.region.rows.begin >= limit && isInStep(block.finding);
    });
    const qint64 firstNewRow = next == blocks.end() ? start + m_partLength : next->region.rows.begin;
    // The next part starts with a board that has been given, and whose top needs no evidence.
    qint64 firstKept = firstNewRow;
    qsizetype touching = 0; // the boards that touch the one before, less those that do not
    for (qint64 end = start; const auto& [finding, region] : std::span(blocks.begin(), next)) {
        const Range rows = region.rows;
        const auto own = std::span(m_rows).subspan(rows.begin - start, rows.size());
        touching += rows.begin <= std::exchange(end, rows.end) && !startsAfterGap(own) ? 1 : -1;
        if (rows.begin >= limit - overlap && rows.begin < firstNewRow && isInStep(finding)
            && !isBlank(own[0]))
            firstKept = rows.begin;
    }
    std::erase_if(blocks, [&](const Block& block) { return block.region.rows.begin >= firstNewRow; });
    Findings findings = give(std::move(blocks), touching > 0);
    m_firstNewRow = firstNewRow;
    m_rows.erase(m_rows.begin(), m_rows.begin() + (firstKept - start));
    return findings;
}

/// Returns the findings that have not been given. Where a stack with no gaps turns out to be out of step, an
/// error withdraws its boards.
Findings RowRun::give(Blocks blocks, bool hasNoGaps)
{
    std::erase_if(blocks, [&](const Block& block) { return block.region.rows.end <= m_firstNewRow; });
    Findings findings;
    for (qint64 end = m_firstNewRow; auto& [finding, region] : blocks) {
        const Range rows = region.rows;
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
