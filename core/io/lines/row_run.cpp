#include "core/io/lines/row_run.h"

#include "core/io/cells/block_finder.h"

#include <utility>

namespace sudoku::io {

namespace {

using Entries = std::vector<RowRun::Entry>;

/// With this limit a class's homework in one file is judged whole, and a data set needs little memory.
constexpr std::size_t mostJudgedWhole = 1000;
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

CellTable tableOf(Entries entries)
{
    dropCounts(entries);
    dropRules(entries);
    CellTable table;
    table.rows.reserve(entries.size());
    for (RowRun::Entry& entry : entries)
        table.rows.push_back(std::move(entry.row));
    return table;
}

Findings findingsOf(std::vector<Block> blocks, const CellTable& table)
{
    Findings findings;
    qsizetype titled = 0; // the rows before this have given their titles
    for (Block& block : blocks) {
        for (; titled <= block.region.rows.begin && !block.finding.fragment; ++titled) {
            if (!table.rows[titled].title.isEmpty())
                block.finding.record.title = table.rows[titled].title;
        }
        if (!block.finding.fragment)
            titled = std::max(titled, block.region.rows.end);
        findings.push_back(std::move(block.finding));
    }
    return findings;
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
    , m_streaming(interactive)
{
}

Findings RowRun::add(Row row, bool isCount)
{
    m_blanksInARow = fillerOf(row) ? std::min(m_blanksInARow + 1, mostBlanksInARow + 1) : 0;
    if (m_blanksInARow > mostBlanksInARow || (m_streaming && isCount && m_rows.empty()))
        return {};
    row.gap = std::exchange(m_gap, {});
    row.ordinal = m_rowCount++;
    m_rows.reserve(9);
    m_rows.push_back({std::move(row), isCount && !m_streaming});
    if (!m_streaming)
        return m_rows.size() > mostJudgedWhole ? overflow() : Findings();
    if (m_rows.size() < 9)
        return {};
    if (!m_interactive && std::ranges::all_of(m_rows, isBlank)) // the empty rest of a sheet
        m_rows.clear();
    return takeFirst(m_rows.size());
}

Findings RowRun::addGap(bool emptyLine)
{
    // At a terminal, an empty line in the middle of a band gives the board up.
    const bool givesUp = m_interactive && m_rows.size() % 3 != 0 && m_rows.size() > 1 && !m_rows[1].row.gap;
    Findings findings = m_rows.empty() || givesUp || endsWithWholeGrid() ? end() : Findings();
    m_streaming = m_interactive;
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
    Findings findings = takeFirst(m_rows.size());
    for (Finding& finding : findings) {
        if (m_wasTooLong && finding.fragment) {
            finding.record.error = {Cause::RowsLeftOver, {finding.record.line}, finding.fragment->rows};
            finding.fragment.reset();
        }
    }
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

/// Takes the first part of an overlong run, cut where a board ends, and returns its boards.
Findings RowRun::overflow()
{
    // A board with all its padding is shorter than this, so one of the last places must be a board's end.
    constexpr std::size_t placesTried = 40;
    const auto isBroken = [](const Block& block) {
        return block.finding.fragment && !block.finding.fragment->isNumbering;
    };
    // A first row of 1 to 9 counts as a row, so the multiple of nine, which assumes no header, comes first.
    const std::size_t inNines = m_rows.size() / 9 * 9;
    for (std::size_t count = inNines; count > inNines - placesTried; --count) {
        const CellTable table = tableOf({m_rows.begin(), m_rows.begin() + count});
        std::vector<Block> blocks = findBlocks(table);
        if (blocks.size() <= 2 || std::ranges::any_of(blocks, isBroken))
            continue;
        // With padding, the last board may have taken a blank row that belongs to the next.
        const auto isPlain = [](const Entry& entry) { return !entry.row.gap && !entry.isCount; };
        m_streaming =
            count - 9 * blocks.size() <= 1 && std::all_of(m_rows.begin() + 1, m_rows.end(), isPlain);
        if (!m_streaming)
            blocks.resize(blocks.size() - 2);
        const qint64 last = table.rows[blocks.back().region.rows.end - 1].ordinal;
        std::erase_if(m_rows, [&](const Entry& entry) { return entry.row.ordinal <= last; });
        Findings findings = findingsOf(std::move(blocks), table);
        m_wasTooLong = m_streaming;
        while (m_streaming && m_rows.size() >= 9)
            findings += takeFirst(9);
        return findings;
    }
    // The run has a broken board. A cut at the widest gap leaves the boards after it whole.
    const auto widest = std::ranges::max_element(m_rows.rbegin(), m_rows.rbegin() + placesTried, {},
                                                 [](const Entry& entry) { return entry.row.gap; });
    return takeFirst(widest->row.gap ? m_rows.rend() - widest - 1 : inNines);
}

Findings RowRun::takeFirst(std::size_t count)
{
    if (count == 0)
        return {};
    Entries first(std::make_move_iterator(m_rows.begin()), std::make_move_iterator(m_rows.begin() + count));
    m_rows.erase(m_rows.begin(), m_rows.begin() + count);
    const CellTable table = tableOf(std::move(first));
    return findingsOf(findBlocks(table), table);
}

} // namespace sudoku::io
