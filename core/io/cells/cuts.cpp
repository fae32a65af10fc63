#include "core/io/cells/cuts.h"

#include <tuple>

namespace sudoku::io {

namespace {

/// Seven lanes without a break cannot be a band of a larger board, so they stand on their own.
constexpr qsizetype standsAlone = 7;

/// Lanes that are not parted from each other, and how strongly they are parted from those before.
struct Chunk {
    Range lanes;
    std::tuple<bool, int, bool> parting; ///< by a title or labels; by how many lines; by an empty one
};

bool isPadding(const Lane& lane)
{
    return lane.role == Lane::Blank || lane.role == Lane::Aside;
}

std::vector<Chunk> chunksOf(const Lanes& lanes)
{
    std::vector<Chunk> chunks;
    bool titled = false;
    Gap gap;
    for (qsizetype at = 0; at < std::ssize(lanes); ++at) {
        const Lane& lane = lanes[at];
        gap = {gap.lines + lane.gap.lines + static_cast<int>(isPadding(lane)),
               gap.hasEmptyLine || lane.gap.hasEmptyLine};
        titled = titled || lane.role == Lane::Aside;
        if (isPadding(lane))
            continue;
        if (chunks.empty() || gap)
            chunks.push_back({{at, at}, {titled, gap.lines, gap.hasEmptyLine}});
        chunks.back().lanes.end = at + 1;
        titled = false;
        gap = {};
    }
    return chunks;
}

/// From the first lane that holds values to the last.
Range extentOf(const Lanes& lanes)
{
    const auto first = std::ranges::find_if(lanes, &Lane::holdsValues);
    const auto last = std::find_if(lanes.rbegin(), lanes.rend(), std::mem_fn(&Lane::holdsValues));
    return first == lanes.end() ? Range() : Range{first - lanes.begin(), lanes.rend() - last};
}

ReadError whyNoGrid(std::span<const Row> rows)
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

std::vector<Region> cut(const Region& region, Axis axis, const Lanes& lanes)
{
    const std::vector<Chunk> chunks = chunksOf(lanes);
    if (chunks.size() < 2 || chunks.back().lanes.end - chunks.front().lanes.begin <= 9)
        return {};
    const auto inner = std::span(chunks).subspan(1);
    const auto [weakest, strongest] = std::ranges::minmax(inner, {}, &Chunk::parting);
    // One blank lane may be a board's own, and so may gaps of one kind that come all along.
    const bool strongestTells = std::get<0>(strongest.parting) || weakest.parting != strongest.parting
                                || (axis == Axis::Columns && std::get<1>(strongest.parting) > 2);

    const qsizetype origin = axis == Axis::Rows ? region.rows.begin : region.columns.begin;
    std::vector<Region> parts;
    for (std::size_t at = 0; at < chunks.size(); ++at) {
        const Chunk& chunk = chunks[at];
        const bool starts =
            at == 0
            || (strongestTells ? chunk.parting == strongest.parting
                               : std::max(chunk.lanes.size(), chunks[at - 1].lanes.size()) >= standsAlone);
        if (starts)
            parts.push_back(region);
        Range& range = axis == Axis::Rows ? parts.back().rows : parts.back().columns;
        range = {starts ? origin + chunk.lanes.begin : range.begin, origin + chunk.lanes.end};
    }
    return parts.size() > 1 ? parts : std::vector<Region>();
}

std::optional<Block> fragmentOf(const CellTable& table, const Region& region, bool hasOwnLines,
                                bool seesFormulas)
{
    const Lanes rowLanes = lanesOf(table, region, Axis::Rows, seesFormulas);
    Range rows = extentOf(rowLanes);
    // The rows of a larger board may be mostly numbers that are no digits.
    if (hasOwnLines
        && whyNoGrid(std::span(table.rows).subspan(region.rows.begin, region.rows.size())).cause
               == Cause::OtherSize)
        rows = {0, region.rows.size()};
    if (rows.size() == 0)
        return std::nullopt;
    Region used{{region.rows.begin + rows.begin, region.rows.begin + rows.end}, region.columns};
    const Range columns = extentOf(lanesOf(table, used, Axis::Columns, seesFormulas));
    const auto ownRows = std::span(table.rows).subspan(used.rows.begin, used.rows.size());

    Finding::Fragment size{.rows = rows.size(), .columns = columns.size(), .hasOwnLines = hasOwnLines};
    size.isNumbering = rows.size() == 1 && rowLanes[rows.begin].role != Lane::Content;
    for (const Row& row : ownRows) {
        for (qsizetype column = used.columns.begin;
             column < std::min<qsizetype>(used.columns.end, std::ssize(row.fields)); ++column)
            size.digits +=
                static_cast<int>(row.fields[column].kind == Field::Digit && !row.fields[column].isFormula);
    }

    ReadError error = whyNoGrid(ownRows);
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

} // namespace sudoku::io
