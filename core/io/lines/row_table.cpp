#include "core/io/lines/row_table.h"

#include "core/io/cells/block_finder.h"
#include "core/io/comma/plain_cells.h"

#include <QRegularExpression>

#include <utility>

namespace sudoku::io {

namespace {

/// Takes out the entries that `isGap` holds for, and makes each a line of the gap before the next.
template <typename Test>
void turnIntoGaps(RunRows& entries, Test isGap)
{
    RunRows kept;
    Row carried;
    for (RunRow& entry : entries) {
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
void dropCounts(RunRows& entries)
{
    const auto size = std::ssize(entries);
    const auto counts = std::ranges::count_if(entries, &RunRow::isCount);
    const auto isSquare = [&](const RunRow& entry) { return entry.row.length() == size; };
    if (counts == 0 || (size > 2 && std::ranges::all_of(entries, isSquare)))
        return;
    // A long number such as 3020600 is a row that lost its leading zeros, if it completes the nine.
    const auto isLong = [](const RunRow& entry) { return entry.isCount && entry.row.length() >= 5; };
    const bool longOnesAreRows = (size - counts + std::ranges::count_if(entries, isLong)) % 9 == 0;
    // A count, a size, a number and a rating may stand before a grid; a column of numbers is something else.
    constexpr int mostInARow = 4;
    const bool areFew = counts < 9 + size / 5;
    int rows = 0;
    int inARow = 0;
    turnIntoGaps(entries, [&](const RunRow& entry) {
        inARow = entry.isCount ? inARow + 1 : 0;
        const bool dropped = entry.isCount && rows % 9 == 0 && inARow <= mostInARow && areFew
                             && !(longOnesAreRows && isLong(entry));
        rows += static_cast<int>(!dropped && !isBlank(entry));
        return dropped;
    });
}

/// A row of dashes is a rule if the grid writes its empty cells in another way. Else it may be a row or
/// padding, like a row of separators.
void dropRules(RunRows& entries)
{
    if (std::ranges::none_of(entries,
                             [](const RunRow& entry) { return fillerOf(entry.row).value_or(0) != 0; }))
        return;
    std::string marks;
    for (const RunRow& entry : entries) {
        for (const Field& field : isBlank(entry) ? Fields() : entry.row.fields) {
            if ((field.isEmptyMark() || field.kind == Field::Cross)
                && marks.find(field.symbol) == std::string::npos)
                marks += field.symbol;
        }
    }
    const auto isRule = [&](const RunRow& entry) {
        const char filler = fillerOf(entry.row).value_or(0);
        return filler != 0 && !marks.empty() && marks.find(filler) == std::string::npos;
    };
    if (entries.size() > 1 && entries[1].row.framed && isRule(entries[1])
        && std::ranges::count_if(entries, isRule) == 1) {
        entries[0].row.ruledOff = true; // Markdown's rule, with single dashes
        entries.erase(entries.begin() + 1);
    }
    turnIntoGaps(entries, isRule);
    for (RunRow& entry : entries) {
        for (Field& field : isBlank(entry) ? std::span(entry.row.fields) : std::span<Field>())
            field.kind = field.kind == Field::Mark ? Field::Filler : field.kind;
    }
}

/// Drops a numbering or a row of one mark that stands before or after each of many boards, with nothing else
/// between them. It looks like cells, and ten such rows in ninety could make a board more.
void dropRepeatedRows(RunRows& entries)
{
    const auto symbolsOf = [](const RunRow& entry) {
        QString symbols;
        for (const Field& field : entry.row.fields)
            symbols += QChar::fromLatin1(field.kind == Field::Other ? '!' : field.symbol);
        return symbols;
    };
    const auto isParted = [&](const RunRow& entry) {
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

CellTable tableOf(RunRows entries)
{
    dropCounts(entries);
    dropRepeatedRows(entries);
    dropRules(entries);
    CellTable table;
    table.rows.reserve(entries.size());
    for (RunRow& entry : entries)
        table.rows.push_back(std::move(entry.row));
    return table;
}

} // namespace

JudgedBlocks judgeRows(RunRows entries)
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
    const auto isParted = [&](const JudgedBlock& a, const JudgedBlock& b) {
        const auto [above, below] =
            std::minmax(a, b, [](const auto& x, const auto& y) { return x.rows.begin < y.rows.begin; });
        const auto top = std::ranges::lower_bound(table.rows, below.rows.begin, {}, &Row::ordinal);
        return above.rows.end < below.rows.begin
               || top->gap > top[std::min<qsizetype>(3, table.rows.end() - top - 1)].gap;
    };
    const auto doubtFrom = [&](const auto& first, const auto& end) {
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

} // namespace sudoku::io
