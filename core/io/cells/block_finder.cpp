#include "core/io/cells/block_finder.h"

#include "core/io/cells/cuts.h"
#include "core/io/cells/edges.h"

#include <functional>

namespace sudoku::io {

namespace {

using Indices = std::array<qsizetype, 9>;
using Blocks = std::vector<Block>;

Indices shifted(Indices indices, qsizetype by)
{
    for (qsizetype& index : indices)
        index += by;
    return indices;
}

Indices nineFrom(qsizetype first)
{
    return shifted({0, 1, 2, 3, 4, 5, 6, 7, 8}, first);
}

Block blockOf(const CellTable& table, const Indices& rows, const Indices& columns)
{
    Fields cells;
    cells.reserve(cellCount);
    for (const qsizetype row : rows) {
        for (const qsizetype column : columns) {
            Field& cell = cells.emplace_back(table.rows[row].at(column));
            cell.place.line = table.rows[row].line;
        }
    }
    Finding finding = boardOf(cells);
    finding.spelling->isGrid = true;
    finding.spelling->firstRowRuledOff = table.rows[rows[0]].ruledOff;
    return {std::move(finding), {{rows[0], rows[8] + 1}, {columns[0], columns[8] + 1}}};
}

/// Returns the usual width of nine rows of text, and an error for the first row that differs from it.
std::pair<qsizetype, std::optional<Diagnostic>> commonWidth(const CellTable& table, const Indices& rows)
{
    const auto widthOf = [&](qsizetype row) { return std::ssize(table.rows[row].fields); };
    const auto frequency = [&](qsizetype row) { return std::ranges::count(rows, widthOf(row), widthOf); };
    const qsizetype width = std::max<qsizetype>(9, widthOf(*std::ranges::max_element(rows, {}, frequency)));
    const auto anyRow = [&](auto test) {
        return std::ranges::any_of(rows, [&](qsizetype row) { return test(table.rows[row]); });
    };
    const bool mixesSpaces = anyRow([](const Row& row) { return countOf(row.fields, Field::Space) > 0; })
                             && anyRow([](const Row& row) { return row.separated; });
    for (const qsizetype index : rows) {
        const Row& row = table.rows[index];
        if (mixesSpaces && row.length() != 9)
            return {width, Diagnostic{Cause::RowLength, {row.line}, row.length()}};
        // If empty cells have a mark, the last row may leave out the trailing separator without ambiguity.
        const bool lacksOnlySeparator = index == rows.back() && width > 9 && widthOf(index) == width - 1
                                        && row.fields.back().kind != Field::Empty
                                        && !anyRow([&](const Row& other) {
                                               return other.at(width - 1).kind != Field::Empty
                                                      || other.at(width - 2).kind == Field::Empty;
                                           });
        const auto extra = std::span(row.fields).subspan(std::min<qsizetype>(width, widthOf(index)));
        const bool endsInNote = !extra.empty() && extra.back().kind == Field::Other
                                && extra.back().text.size() > 1
                                && countOf(extra, Field::Empty) == std::ssize(extra) - 1 && extra.size() > 1;
        if (widthOf(index) != width && !lacksOnlySeparator && !endsInNote)
            return {width, Diagnostic{Cause::RowLength,
                                      {row.line},
                                      std::max<qsizetype>(0, widthOf(index) - (width - 9))}};
    }
    return {width, std::nullopt};
}

/// If eight rows have nine good cells, puts them into the record's board, with the ninth as far as it goes
/// and in doubt.
void keepOtherRows(Record& record, const CellTable& table, const Indices& rows)
{
    const auto isBroken = [&](qsizetype row) { return table.rows[row].fields.size() != 9; };
    const Record read = blockOf(table, rows, nineFrom(0)).finding.record;
    if (read.error || std::ranges::count_if(rows, isBroken) != 1)
        return;
    record.board = read.board;
    record.error->onlyOneRow = true;
    for (int column = 0; column < 9; ++column)
        record.doubts.append(
            {{static_cast<int>(std::ranges::find_if(rows, isBroken) - rows.begin()), column}});
}

/// Groups rows into bands of nine, and then each band's columns into nines. Where that fails, it cuts the
/// region at its clearest breaks, so that one bad block or a note does not hide the others.
class Finder
{
public:
    Finder(const CellTable& table, bool seesFormulas)
        : m_table(table)
        , m_seesFormulas(seesFormulas)
    {
        for (const Row& row : table.rows)
            m_width = std::max<qsizetype>(m_width, std::ssize(row.fields));
    }

    Blocks findAll() const { return findIn({{0, std::ssize(m_table.rows)}, {0, m_width}}); }

private:
    bool isText() const { return m_table.kind == CellTable::Text; }
    bool hasOwnLines(const Region& region) const { return isText() && region.columns.size() == m_width; }
    Slices slices(const Region& region, Axis axis) const
    {
        return slicesOf(m_table, region, axis, m_seesFormulas);
    }

    Blocks findIn(const Region& region) const
    {
        const Slices rows = slices(region, Axis::Rows);
        const auto bands = ninesIn(rows, region, Axis::Rows);
        // Side-by-side blocks at different heights can look like one band and a mostly empty second one.
        const auto runsOn = [&](const Nine& a, const Nine& b) {
            return a.slices[8] + 1 == b.slices[0] && a.edges != Edges::Evident
                   && (rows[a.slices[0]].role == Slice::Blank || rows[b.slices[8]].role == Slice::Blank);
        };
        if (!bands
            || ((!isText() || region.columns.size() > 18)
                && std::ranges::adjacent_find(*bands, runsOn) != bands->end()))
            return findInParts(region, rows);
        Blocks blocks;
        const auto takeLeftOut = [&](Range range) {
            const auto leftOut = std::span(rows).subspan(range.begin - region.rows.begin, range.size());
            if (bands->empty() || std::ranges::count(leftOut, Slice::Content, &Slice::role) > 0)
                append(blocks, fragmentIn({range, region.columns}));
        };
        qsizetype done = region.rows.begin;
        for (const Nine& band : *bands) {
            const Indices indices = shifted(band.slices, region.rows.begin);
            takeLeftOut({done, indices[0]});
            Blocks found = findInBand(indices, region.columns);
            for (Block& block : found)
                addDoubts(block, band, Axis::Rows, region.rows.begin);
            append(blocks, std::move(found));
            done = indices[8] + 1;
        }
        takeLeftOut({done, region.rows.end});
        return blocks;
    }

    Blocks findInBand(const Indices& rows, Range columns) const
    {
        Region band{{rows[0], rows[8] + 1}, columns};
        if (hasOwnLines(band)) {
            const auto [width, error] = commonWidth(m_table, rows);
            if (error) {
                Finding finding{.record = {.line = m_table.rows[rows[0]].line, .error = error},
                                .lastLine = m_table.rows[rows[8]].line};
                keepOtherRows(finding.record, m_table, rows);
                return {{finding, band}};
            }
            const bool framed = width >= 11 && std::ranges::all_of(rows, [&](qsizetype row) {
                                    return m_table.rows[row].framed;
                                });
            band.columns = framed ? Range{1, width - 1} : Range{0, width};
            if (band.columns.size() == 9)
                return {blockOf(m_table, rows, nineFrom(band.columns.begin))};
        }
        const Slices slicesAcross = slices(band, Axis::Columns);
        const auto nines = ninesIn(slicesAcross, band, Axis::Columns);
        // Nines with no break between them may not be boards: each cell may have a value and a flag.
        const auto touch = [](const Nine& a, const Nine& b) { return a.slices[8] + 1 == b.slices[0]; };
        if (!nines || nines->empty() || std::ranges::adjacent_find(*nines, touch) != nines->end()) {
            const std::vector<Region> parts = cut(band, Axis::Columns, slicesAcross);
            return parts.empty() ? fragmentIn({band.rows, columns}) : findInEach(parts);
        }

        Blocks blocks;
        for (const Nine& nine : *nines) {
            const Indices indices = shifted(nine.slices, band.columns.begin);
            Block& block = blocks.emplace_back(blockOf(m_table, rows, indices));
            addDoubts(block, nine, Axis::Columns, band.columns.begin);
            // The rows of a band may be evident from its other blocks alone.
            const bool isAlone = nines->size() == 1 && !hasValuesBeside(slicesAcross, nine);
            if (!isAlone && !hasEvidentRows(rows, {band.columns.begin, indices[8] + 1}, indices[0]))
                block.finding.edgesAreAssumed = true;
        }
        for (qsizetype begin = band.columns.begin, at = 0; at <= std::ssize(blocks); ++at) {
            Block& block = blocks[std::min<qsizetype>(at, std::ssize(blocks) - 1)];
            const qsizetype end = at < std::ssize(blocks) ? block.region.columns.begin : band.columns.end;
            if (const auto place = sparseBoardIn(m_table, {band.rows, {begin, end}}))
                block.finding.record.warnings.append({Cause::LeftOver, *place});
            begin = block.region.columns.end;
        }
        return blocks;
    }

    /// Adds to a block what is in doubt about its rows or columns, which are counted from `origin`.
    void addDoubts(Block& block, const Nine& nine, Axis axis, qsizetype origin) const
    {
        Finding& finding = block.finding;
        if (!finding.spelling)
            return;
        finding.edgesAreAssumed = finding.edgesAreAssumed || nine.edges != Edges::Evident;
        if (nine.edges == Edges::OutOfStep)
            finding.record.error = {Cause::OutOfStep, finding.spelling->start};
        else if (nine.rival)
            finding.record.error = twoReadings(axis, block, nine.slices[0] + origin, *nine.rival + origin);
    }

    static bool hasValuesBeside(const Slices& slices, const Nine& nine)
    {
        const auto isContent = [](const Slice& slice) { return slice.role == Slice::Content; };
        return std::any_of(slices.begin(), slices.begin() + nine.slices[0], isContent)
               || std::any_of(slices.begin() + nine.slices[8] + 1, slices.end(), isContent);
    }

    /// Whether the block's own cells, or labels just before them, fix its first and last row.
    bool hasEvidentRows(const Indices& rows, Range columns, qsizetype first) const
    {
        const Slices own =
            slices({{rows[0], rows[8] + 1}, {std::max(columns.begin, first - 1), columns.end}}, Axis::Rows);
        return own.front().role != Slice::Blank && own.back().role != Slice::Blank;
    }

    std::optional<std::vector<Nine>> ninesIn(const Slices& slices, const Region& region, Axis axis) const
    {
        auto nines = m_table.kind == CellTable::Sheet ? std::nullopt : evidentNines(slices);
        if (!nines)
            nines = splitIntoNines(slices, rulesFor(slices, region));
        if (!nines || std::ranges::count(slices, Slice::Blank, &Slice::role) == 0)
            return nines;
        if (auto regular = regularNines(slices, *nines))
            nines = std::move(regular);
        judgeEdges(slices, boundsOf(slices, region, axis), *nines);
        return nines;
    }

    /// The slices that are cells beyond doubt if they are nine: all but a header or labels. A sheet has no
    /// bounds.
    Range boundsOf(const Slices& slices, const Region& region, Axis axis) const
    {
        if (m_table.kind == CellTable::Sheet || (axis == Axis::Rows && region.columns.size() != m_width))
            return {};
        const Row& first = m_table.rows[region.rows.begin];
        // Where there is a margin on the left, the blank rows may be one too.
        const auto startsWithMargin = [](const Row& row) {
            return !row.framed && row.at(0).kind == Field::Empty;
        };
        if (axis == Axis::Rows && m_width > 9
            && std::ranges::all_of(std::span(m_table.rows).subspan(region.rows.begin, region.rows.size()),
                                   startsWithMargin))
            return {};
        const bool isWide = axis == Axis::Columns || first.ruledOff
                            || first.length() - countOf(first.fields, Field::Empty) >= 9;
        const bool hasHeader = isWide && slices.size() % 9 == 1 && slices[0].role != Slice::Content
                               && slices[0].role != Slice::Blank;
        return {hasHeader ? 1 : 0, std::ssize(slices)};
    }

    NineRules rulesFor(const Slices& slices, const Region& region) const
    {
        qsizetype empties = 0;
        qsizetype marks = 0;
        for (qsizetype row = region.rows.begin; row < region.rows.end; ++row) {
            const Fields& fields = m_table.rows[row].fields;
            if (countOf(fields, Field::Digit) == 0
                || fields.front().symbol + 8 == m_table.rows[row].at(8).symbol)
                continue;
            // Where the mark is a dash or a star, a row of them looks like an empty row too.
            const auto fillers = std::ranges::count_if(fields, [](const Field& field) {
                return field.kind == Field::Mark
                       && (field.symbol == '-' || field.symbol == '*' || field.symbol == '_');
            });
            empties += fillers;
            marks += countOf(fields, Field::Mark) - fillers;
            empties += std::max<qsizetype>(
                0, 9 - (std::ssize(fields) - countOf(fields, Field::Empty) - countOf(fields, Field::Space)));
        }
        const auto usable = std::ssize(slices) - std::ranges::count(slices, Slice::Aside, &Slice::role);
        return {.blanksLookLikeCells = empties > marks, .expectsStrays = !isText() || usable % 9 != 0};
    }

    Blocks findInParts(const Region& region, const Slices& rows) const
    {
        std::vector<Region> parts;
        const auto isFullWidth = [&](const Row& row) { return std::ssize(row.fields) == m_width; };
        if (!isText()
            || std::all_of(m_table.rows.begin() + region.rows.begin, m_table.rows.begin() + region.rows.end,
                           isFullWidth))
            parts = cut(region, Axis::Columns, slices(region, Axis::Columns));
        if (parts.empty())
            parts = cut(region, Axis::Rows, rows);
        return parts.empty() ? fragmentIn(region) : findInEach(parts);
    }

    Blocks findInEach(const std::vector<Region>& parts) const
    {
        Blocks blocks;
        for (const Region& part : parts)
            append(blocks, findIn(part));
        return blocks;
    }

    Blocks fragmentIn(const Region& region) const
    {
        if (region.rows.size() == 0)
            return {};
        const std::optional<Block> block = fragmentOf(m_table, region, hasOwnLines(region), m_seesFormulas);
        return block ? Blocks{*block} : Blocks();
    }

    Diagnostic twoReadings(Axis axis, const Block& block, qsizetype one, qsizetype other) const
    {
        const auto [first, second] = std::minmax(one, other);
        if (!isText())
            return {Cause::EdgesUnknown,
                    {block.finding.record.line,
                     m_table.rows[block.region.rows.begin].at(block.region.columns.begin).place.column}};
        if (axis == Axis::Columns)
            return {.cause = Cause::TwoFieldReadings,
                    .place = {block.finding.record.line},
                    .count = first + 1,
                    .other = second + 1};
        const qint64 line = m_table.rows[first].line;
        if (line == m_table.rows[second].line)
            return {Cause::EdgesUnknown, {line}};
        return {.cause = Cause::TwoRowReadings,
                .place = {line},
                .count = line,
                .other = m_table.rows[second].line};
    }

    static void append(Blocks& blocks, Blocks more) { std::ranges::move(more, std::back_inserter(blocks)); }

    const CellTable& m_table;
    bool m_seesFormulas;
    qsizetype m_width = 0;
};

} // namespace

std::vector<Block> findBlocks(const CellTable& table, bool seesFormulas)
{
    Blocks blocks = Finder(table, seesFormulas).findAll();
    std::ranges::stable_sort(blocks, {}, [](const Block& block) { return block.region.rows.begin; });
    return blocks;
}

Block blockAt(const CellTable& table, qsizetype row, qsizetype column)
{
    return blockOf(table, nineFrom(row), nineFrom(column));
}

} // namespace sudoku::io
