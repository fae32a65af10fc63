#include "core/io/cells/cuts.h"

#include <tuple>

namespace sudoku::io {

namespace {

/// So many slices without a break are too many for part of a board, so a cut may be made beside them.
constexpr qsizetype fewestSlicesToCut = 7;

/// A run of slices with no break in it, and the strength of the break before it.
struct Chunk {
    Range slices;
    std::tuple<bool, int, bool> breakStrength; ///< has a title or labels; line count; has an empty line
};

std::vector<Chunk> chunksOf(const Slices& slices)
{
    std::vector<Chunk> chunks;
    bool titled = false;
    Gap gap;
    for (qsizetype at = 0; at < std::ssize(slices); ++at) {
        const Slice& slice = slices[at];
        gap = {gap.lines + slice.gap.lines + static_cast<int>(slice.isPadding()),
               gap.hasEmptyLine || slice.gap.hasEmptyLine};
        titled = titled || slice.role == Slice::Aside;
        if (slice.isPadding())
            continue;
        if (chunks.empty() || gap)
            chunks.push_back({{at, at}, {titled, gap.lines, gap.hasEmptyLine}});
        chunks.back().slices.end = at + 1;
        titled = false;
        gap = {};
    }
    return chunks;
}

/// Returns the range from the first slice that holds values to the last.
Range extentOf(const Slices& slices)
{
    const auto first = std::ranges::find_if(slices, &Slice::holdsValues);
    const auto last = std::find_if(slices.rbegin(), slices.rend(), std::mem_fn(&Slice::holdsValues));
    return first == slices.end() ? Range() : Range{first - slices.begin(), slices.rend() - last};
}

Diagnostic whyNoGrid(std::span<const Row> rows)
{
    const auto count = std::ssize(rows);
    if (std::ranges::count(otherSides, count) > 0
        && std::ranges::count(rows, count, &Row::length) * 2 > count)
        return {Cause::OtherSize, {rows[0].line}, count};
    // One short row among whole boards is most likely half a row, or no row at all.
    const auto isShort = [](const Row& row) { return row.fields.size() < 9; };
    if (count % 9 == 1 && std::ranges::count_if(rows, isShort) == 1) {
        const Row& broken = *std::ranges::find_if(rows, isShort);
        return {Cause::RowLength, {broken.line}, broken.length()};
    }
    return {Cause::RowCount, {rows[0].line}, count};
}

} // namespace

std::vector<Region> cut(const Region& region, Axis axis, const Slices& slices)
{
    const std::vector<Chunk> chunks = chunksOf(slices);
    if (chunks.size() < 2 || chunks.back().slices.end - chunks.front().slices.begin <= 9)
        return {};
    const auto inner = std::span(chunks).subspan(1);
    const auto [weakest, strongest] = std::ranges::minmax(inner, {}, &Chunk::breakStrength);
    // One blank slice may belong to a board, and so may gaps that are all alike.
    const bool strongestTells = std::get<0>(strongest.breakStrength)
                                || weakest.breakStrength != strongest.breakStrength
                                || (axis == Axis::Columns && std::get<1>(strongest.breakStrength) > 2);

    const qsizetype origin = axis == Axis::Rows ? region.rows.begin : region.columns.begin;
    std::vector<Region> parts;
    for (std::size_t at = 0; at < chunks.size(); ++at) {
        const Chunk& chunk = chunks[at];
        const bool starts = at == 0
                            || (strongestTells ? chunk.breakStrength == strongest.breakStrength
                                               : std::max(chunk.slices.size(), chunks[at - 1].slices.size())
                                                     >= fewestSlicesToCut);
        if (starts)
            parts.push_back(region);
        Range& range = axis == Axis::Rows ? parts.back().rows : parts.back().columns;
        range = {starts ? origin + chunk.slices.begin : range.begin, origin + chunk.slices.end};
    }
    return parts.size() > 1 ? parts : std::vector<Region>();
}

std::optional<Block> fragmentOf(const CellTable& table, const Region& region, bool hasOwnLines,
                                bool seesFormulas)
{
    const Slices rowSlices = slicesOf(table, region, Axis::Rows, seesFormulas);
    Range rows = extentOf(rowSlices);
    // The rows of a larger board may hold mostly numbers above 9, so all of them are counted.
    if (hasOwnLines
        && whyNoGrid(std::span(table.rows).subspan(region.rows.begin, region.rows.size())).cause
               == Cause::OtherSize)
        rows = {0, region.rows.size()};
    if (rows.size() == 0)
        return std::nullopt;
    Region used{{region.rows.begin + rows.begin, region.rows.begin + rows.end}, region.columns};
    const Range columns = extentOf(slicesOf(table, used, Axis::Columns, seesFormulas));
    const auto ownRows = std::span(table.rows).subspan(used.rows.begin, used.rows.size());

    Finding::Fragment size{.rows = rows.size(), .columns = columns.size(), .hasOwnLines = hasOwnLines};
    size.isNumbering = rows.size() == 1 && rowSlices[rows.begin].role != Slice::Content;
    for (const Row& row : ownRows) {
        for (qsizetype column = used.columns.begin;
             column < std::min<qsizetype>(used.columns.end, std::ssize(row.fields)); ++column)
            size.digits +=
                static_cast<int>(row.fields[column].kind == Field::Digit && !row.fields[column].isFormula);
    }

    Diagnostic error = whyNoGrid(ownRows);
    if (!hasOwnLines) {
        const bool isOtherSize = size.rows == size.columns && std::ranges::count(otherSides, size.rows) > 0;
        error = {.cause = isOtherSize ? Cause::OtherSize : Cause::BlockSize,
                 .place = {ownRows[0].line, ownRows[0].at(region.columns.begin + columns.begin).place.column},
                 .count = size.rows,
                 .other = size.columns};
    } else if (rows.size() == 9) {
        error = {Cause::RowLength, {ownRows[0].line}, columns.size()};
    }
    return Block{{.record = Record::failed(error), .lastLine = ownRows.back().line, .fragment = size}, used};
}

std::optional<Place> sparseBoardIn(const CellTable& table, const Region& region)
{
    constexpr int mostInAColumn = 5;
    std::vector<Place> digits;
    for (qsizetype column = region.columns.begin; column < region.columns.end && region.columns.size() >= 9;
         ++column) {
        int inColumn = 0;
        for (qsizetype row = region.rows.begin; row < region.rows.end; ++row) {
            const Field& field = table.rows[row].at(column);
            if (field.isEmptyMark())
                continue;
            if (field.kind != Field::Digit || field.isFormula || ++inColumn > mostInAColumn)
                return std::nullopt;
            digits.push_back({table.rows[row].line, field.place.column});
        }
    }
    // A sheet always has room, so there one digit is too little.
    return digits.size() > (table.kind == CellTable::Sheet ? 1U : 0U) ? std::optional(digits[0])
                                                                      : std::nullopt;
}

} // namespace sudoku::io
