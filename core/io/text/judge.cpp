#include "core/io/text/judge.h"

#include "core/io/text/grid.h"
#include "core/io/text/padding.h"

#include <functional>

namespace sudoku::io {

namespace {

bool areWholeGrids(Entries rows)
{
    if (rows.size() % 9 != 0)
        return false;
    for (std::size_t start = 0; start < rows.size(); start += 9) {
        const Entries nine = rows.subspan(start, 9);
        // A gap inside that is wider than the gap after the grid is where the author's grid really ended.
        const int after = start + 9 < rows.size() ? rows[start + 9].gap.lines : 0;
        const auto isWider = [&](const Entry& entry) { return after > 0 && entry.gap.lines > after; };
        if (strayGap(nine) || std::ranges::any_of(nine.subspan(1), isWider))
            return false;
    }
    return true;
}

bool isOtherSize(Entries rows)
{
    const auto side = std::ssize(rows);
    const auto fits = std::ranges::count(rows, side, [](const Entry& entry) { return entry.row.length(); });
    return fits == side && std::ranges::count(otherSides, side) > 0;
}

ReadError whyNoGrids(Entries rows)
{
    if (isOtherSize(rows))
        return {Cause::OtherSize, {rows[0].row.line}, std::ssize(rows)};
    if (const Entry* stray = rows.size() == 9 ? strayGap(rows) : nullptr)
        return {Cause::StrayGap, {stray->row.line - 1}};
    // Rows of the wrong length among good ones are most likely the halves of a row, or no rows at all.
    const auto isShort = [](const Entry& entry) { return entry.row.fields.size() < 9; };
    const auto broken = std::ranges::find_if(rows, isShort);
    if (rows.size() == 1 && broken != rows.end())
        return {Cause::RowLength, {broken->row.line}, broken->row.length()};
    if (broken != rows.end() && std::ranges::count_if(rows, isShort) == 1 && rows.size() % 9 == 1)
        return {Cause::RowLength, {broken->row.line}, broken->row.length()};
    return {Cause::RowCount, {rows[0].row.line}, std::ssize(rows)};
}

/// Calls `handle` for each part of `rows`, cut before every entry that `cutsBefore` holds for.
template <typename Cut, typename Handle>
void forEachPart(Entries rows, Cut cutsBefore, Handle handle)
{
    for (std::size_t start = 0, end = 1; start < rows.size(); ++end) {
        if (end == rows.size() || cutsBefore(end)) {
            handle(rows.subspan(start, end - start));
            start = end;
        }
    }
}

void judgeStretch(Entries rows, Output& output)
{
    const bool hasHeader = rows.size() > 1 && rows.size() % 9 == 1 && rows[0].row.headerOffset();
    if (const Entries body = rows.subspan(hasHeader ? 1 : 0); areWholeGrids(body) && !isOtherSize(rows)) {
        for (std::size_t start = 0; start < body.size(); start += 9)
            output.add(gridAt(body.subspan(start), hasHeader ? &rows[0].row : nullptr));
        return;
    }
    // Where gaps differ, the widest part the grids, and one bad grid need not hide the others.
    const Entries inner = rows.subspan(1);
    const Entry::Gap widest =
        inner.empty() ? Entry::Gap() : std::ranges::max_element(inner, {}, &Entry::gap)->gap;
    if (rows.size() > 10
        && std::ranges::any_of(inner, [&](const Entry& entry) { return entry.gap && entry.gap != widest; })) {
        forEachPart(
            rows, [&](std::size_t at) { return rows[at].gap == widest; },
            [&](Entries part) { judgeStretch(part, output); });
        return;
    }
    output.add(Record::failed(whyNoGrids(rows)));
}

/// Seven rows without a gap cannot be bands of a larger grid, so they stand on their own; only a header
/// may belong to them from across a gap.
void judgeRows(Entries rows, Output& output)
{
    std::vector<bool> cuts(rows.size() + 1);
    forEachPart(
        rows, [&](std::size_t at) { return bool(rows[at].gap); },
        [&](Entries part) {
            if (part.size() < 7 || (rows.size() == 9 && rows.size() != part.size()))
                return;
            const std::size_t start = part.data() - rows.data();
            const bool underHeader =
                start > 0 && rows[start - 1].row.headerOffset() && (start == 1 || rows[start - 1].gap);
            cuts[start - (underHeader && part.size() % 9 == 0 ? 1 : 0)] = true;
            cuts[start + part.size()] = true;
        });
    forEachPart(
        rows, [&](std::size_t at) { return cuts[at]; }, [&](Entries part) { judgeStretch(part, output); });
}

/// Takes out the entries that `isGap` holds for, and makes each a line of the gap before the next.
template <typename Test>
void turnIntoGaps(std::vector<Entry>& run, Test isGap)
{
    std::vector<bool> gaps;
    gaps.reserve(run.size());
    for (const Entry& entry : run)
        gaps.push_back(isGap(entry));
    std::vector<Entry> kept;
    for (std::size_t at = 0; at < run.size(); ++at) {
        if (!gaps[at])
            kept.push_back(std::move(run[at]));
        else if (at + 1 < run.size())
            run[at + 1].gap.lines += run[at].gap.lines + 1;
    }
    run = std::move(kept);
}

/// Counts are dropped where a grid may start; elsewhere, or many in a row, they are rows.
void dropCounts(std::vector<Entry>& run)
{
    const auto isCount = [](const Entry& entry) { return entry.row.kind == Row::Count; };
    const auto counts = std::ranges::count_if(run, isCount);
    if (counts == 0 || isOtherSize(run))
        return;
    // Such as 3020600: a row whose leading zeros were lost, if it makes up the nine.
    const auto isLong = [&](const Entry& entry) { return isCount(entry) && entry.row.length() >= 5; };
    const bool longOnesAreRows = (std::ssize(run) - counts + std::ranges::count_if(run, isLong)) % 9 == 0;
    int rows = 0;
    int inARow = 0;
    turnIntoGaps(run, [&](const Entry& entry) {
        inARow = isCount(entry) ? inARow + 1 : 0;
        const bool dropped = isCount(entry) && rows % 9 == 0 && inARow <= 4
                             && counts < 9 + std::ssize(run) / 5 && !(longOnesAreRows && isLong(entry));
        rows += static_cast<int>(!dropped && !entry.isBlank());
        return dropped;
    });
}

/// The |-|-| under the first line of a Markdown table is no gap, for that line may be the board's first row.
void dropTableRule(std::vector<Entry>& run)
{
    const auto isDashes = [](const Entry& entry) { return entry.isBlank() && entry.row.filler() == '-'; };
    if (run.size() > 1 && run[1].row.framed && isDashes(run[1]) && std::ranges::count_if(run, isDashes) == 1
        && isRuleIn(run, run[1].row))
        run.erase(run.begin() + 1);
}

} // namespace

const Entry* strayGap(Entries nine)
{
    if (std::ranges::all_of(nine.subspan(1), [](const Entry& entry) { return bool(entry.gap); }))
        return nullptr;
    for (std::size_t row = 1; row < 9; ++row) {
        if (nine[row].gap && row % 3 != 0)
            return &nine[row];
    }
    return nullptr;
}

bool isRuleIn(Entries run, const Row& row)
{
    if (row.kind != Row::Blank || row.filler() == 0)
        return false;
    bool otherMarks = false;
    for (const Entry& entry : run) {
        if (entry.isBlank())
            continue;
        for (const Field& field : entry.row.fields) {
            if (field.isEmptyMark() && field.symbol == row.filler())
                return false;
            otherMarks = otherMarks || field.isEmptyMark() || field.kind == Field::Cross;
        }
    }
    return otherMarks;
}

Record gridAt(Entries entries, const Row* header)
{
    NineRows rows;
    std::ranges::transform(entries.first(9), rows.begin(), [](const Entry& entry) { return &entry.row; });
    return gridOf(rows, header);
}

void judge(std::vector<Entry> run, Output& output)
{
    dropCounts(run);
    dropTableRule(run);
    if (std::ranges::any_of(run, &Entry::isBlank)) {
        if (std::ranges::all_of(run, &Entry::isBlank) && run.size() == 9 && areWholeGrids(run)) {
            output.add(gridAt(run));
            return;
        }
        turnIntoGaps(run, [&](const Entry& entry) { return isRuleIn(run, entry.row); });
    }
    if (std::ranges::any_of(run, &Entry::isBlank)) {
        if (readWithBlankRows(run, output))
            return;
        // Something is broken. To name it, take blank rows as padding where a grid is not under way.
        int rows = 0;
        const Entry* lastRow = &*std::find_if_not(run.rbegin(), run.rend(), std::mem_fn(&Entry::isBlank));
        turnIntoGaps(run, [&](const Entry& entry) {
            const bool padding = entry.isBlank() && (rows == 0 || rows >= 8 || &entry > lastRow);
            rows = padding ? 0 : rows + 1;
            return padding;
        });
    }
    judgeRows(run, output);
}

} // namespace sudoku::io
