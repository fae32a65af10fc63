#include "core/io/cells/block_finder.h"

#include "core/io/cells/nines.h"

#include <functional>

namespace sudoku::io {

namespace {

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
    const auto widthOf = [&](qsizetype row) { return table.rows[row].width(); };
    const auto frequency = [&](qsizetype row) { return std::ranges::count(rows, widthOf(row), widthOf); };
    const qsizetype width = std::max<qsizetype>(9, widthOf(std::ranges::max(rows, {}, frequency)));
    const auto anyRow = [&](auto test) {
        return std::ranges::any_of(rows, [&](qsizetype row) { return test(table.rows[row]); });
    };
    const bool mixesSpaces = anyRow([](const Row& row) { return row.length() < row.width(); })
                             && anyRow([](const Row& row) { return row.separated; });
    const auto lacksTrailingSeparator = [&](const Row& row) {
        return row.at(width - 1).kind != Field::Empty || row.at(width - 2).kind == Field::Empty;
    };
    for (const qsizetype index : rows) {
        const Row& row = table.rows[index];
        if (mixesSpaces && row.length() != 9)
            return {width, Diagnostic{Cause::RowLength, {row.line}, row.length()}};
        // If empty cells have a mark, the last row may leave out the trailing separator without ambiguity.
        const bool lacksOnlySeparator =
            index == rows.back() && width > 9 && row.width() == width - 1 && !anyRow(lacksTrailingSeparator);
        const auto extra = std::span(row.fields).subspan(std::min(width, row.width()));
        const bool endsInNote = extra.size() > 1 && extra.back().isWord()
                                && countOf(extra, Field::Empty) == std::ssize(extra) - 1;
        const qsizetype cells = std::max<qsizetype>(0, row.width() - (width - 9));
        if (row.width() != width && !lacksOnlySeparator && !endsInNote)
            return {width, Diagnostic{Cause::RowLength, {row.line}, cells}};
    }
    return {width, std::nullopt};
}

/// Returns the `error` of nine rows. If eight of them have nine good cells, the record keeps those, with the
/// ninth as far as it goes and in doubt.
Finding brokenBoardOf(const CellTable& table, const Indices& rows, const Diagnostic& error)
{
    const auto isBroken = [&](qsizetype row) { return table.rows[row].fields.size() != 9; };
    const Finding read = blockOf(table, rows, shifted(0)).finding;
    Record record{.line = read.record.line, .error = error};
    if (!read.record.error && std::ranges::count_if(rows, isBroken) == 1) {
        record.board = read.record.board;
        record.error->onlyOneRow = true;
        const auto row = static_cast<int>(std::ranges::find_if(rows, isBroken) - rows.begin());
        for (int column = 0; column < 9; ++column)
            record.doubts << Doubt{{row, column}};
    }
    return {record, read.lastLine};
}

/// Returns the range from the first slice that holds values to the last.
Range extentOf(const Slices& slices)
{
    const auto first = std::ranges::find_if(slices, &Slice::holdsValues);
    const auto last = std::find_if(slices.rbegin(), slices.rend(), std::mem_fn(&Slice::holdsValues));
    return first == slices.end() ? Range() : Range{first - slices.begin(), slices.rend() - last};
}

/// Returns the error for whole lines of a text that make no board.
Diagnostic whyNoGrid(std::span<const Row> rows, qsizetype width)
{
    const auto count = std::ssize(rows);
    if (count == 9)
        return {Cause::RowLength, {rows[0].line}, width};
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

/// If `region` has room for a board, and holds a few scattered digits with no words beside them, returns the
/// place of the first. They may be a board that is nearly empty; a tally or a legend looks different.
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

bool touch(const Nine& a, const Nine& b)
{
    return a.end() == b.first();
}

bool hasContent(const Slices& slices, Range range)
{
    const auto part = std::span(slices).subspan(range.begin, range.size());
    return std::ranges::count(part, Slice::Content, &Slice::role) > 0;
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
            m_width = std::max(m_width, row.width());
    }

    std::vector<Block> findAll()
    {
        if (!m_table.rows.empty())
            findIn({{0, std::ssize(m_table.rows)}, {0, m_width}});
        std::ranges::stable_sort(m_blocks, {}, [](const Block& block) { return block.region.rows.begin; });
        return std::move(m_blocks);
    }

private:
    bool isText() const { return m_table.kind == CellTable::Text; }
    bool hasOwnLines(const Region& region) const { return isText() && region.columns.size() == m_width; }
    std::span<const Row> rowsOf(const Region& region) const
    {
        return std::span(m_table.rows).subspan(region.rows.begin, region.rows.size());
    }
    Slices slices(const Region& region, Axis axis) const
    {
        return slicesOf(m_table, region, axis, m_seesFormulas);
    }

    void findIn(const Region& region)
    {
        const Slices rows = slices(region, Axis::Rows);
        const auto bands = splitIntoNines(rows, rulesFor(rows, region, Axis::Rows));
        // Side-by-side blocks at different heights can look like one band and a mostly empty second one.
        const auto runsOn = [&](const Nine& a, const Nine& b) {
            return touch(a, b) && a.edges != Edges::Evident
                   && (rows[a.first()].role == Slice::Blank || rows[b.end() - 1].role == Slice::Blank);
        };
        if (!bands
            || ((!isText() || region.columns.size() > 18)
                && std::ranges::adjacent_find(*bands, runsOn) != bands->end())) {
            findInParts(partsOf(region, rows), region);
            return;
        }
        const qsizetype top = region.rows.begin;
        qsizetype done = 0;
        const auto takeLeftOut = [&](qsizetype end) {
            if (end > done && (bands->empty() || hasContent(rows, {done, end})))
                addFragment({{top + done, top + end}, region.columns});
        };
        for (const Nine& band : *bands) {
            takeLeftOut(band.first());
            const std::size_t before = m_blocks.size();
            findInBand(shifted(top, band.slices), region.columns);
            for (Block& block : std::span(m_blocks).subspan(before))
                addDoubts(block.finding, band, Axis::Rows, top);
            done = band.end();
        }
        takeLeftOut(std::ssize(rows));
    }

    void findInBand(const Indices& rows, Range columns)
    {
        Region band{{rows[0], rows[8] + 1}, columns};
        if (hasOwnLines(band)) {
            const auto [width, error] = commonWidth(m_table, rows);
            if (error) {
                m_blocks.push_back({brokenBoardOf(m_table, rows, *error), band});
                return;
            }
            const auto isFramed = [&](qsizetype row) { return m_table.rows[row].framed; };
            band.columns =
                width >= 11 && std::ranges::all_of(rows, isFramed) ? Range{1, width - 1} : Range{0, width};
            if (band.columns.size() == 9) {
                m_blocks.push_back(blockOf(m_table, rows, shifted(band.columns.begin)));
                return;
            }
        }
        const Slices across = slices(band, Axis::Columns);
        const auto nines = splitIntoNines(across, rulesFor(across, band, Axis::Columns));
        // Nines with no break between them may not be boards: each cell may have a value and a flag.
        if (!nines || nines->empty() || std::ranges::adjacent_find(*nines, touch) != nines->end()) {
            findInParts(cut(band, Axis::Columns, across), {band.rows, columns});
            return;
        }

        const qsizetype left = band.columns.begin;
        qsizetype done = left;
        const auto warnOfLeftOut = [&](qsizetype end) {
            if (const auto place = sparseBoardIn(m_table, {band.rows, {done, end}}))
                m_blocks.back().finding.record.warnings.append({Cause::LeftOver, *place});
        };
        for (const Nine& nine : *nines) {
            Block& block = m_blocks.emplace_back(blockOf(m_table, rows, shifted(left, nine.slices)));
            addDoubts(block.finding, nine, Axis::Columns, left);
            // The rows of a band may be evident from its other blocks alone.
            const bool isAlone = nines->size() == 1 && !hasContent(across, {0, nine.first()})
                                 && !hasContent(across, {nine.end(), std::ssize(across)});
            if (!isAlone && !hasEvidentRows(block.region, left))
                block.finding.edgesAreAssumed = true;
            warnOfLeftOut(block.region.columns.begin);
            done = block.region.columns.end;
        }
        warnOfLeftOut(band.columns.end);
    }

    /// Adds to a board what is in doubt about its rows or columns, which are counted from `origin`.
    void addDoubts(Finding& finding, const Nine& nine, Axis axis, qsizetype origin) const
    {
        if (!finding.spelling)
            return;
        finding.edgesAreAssumed = finding.edgesAreAssumed || nine.edges != Edges::Evident;
        if (nine.edges == Edges::OutOfStep)
            finding.record.error = {Cause::OutOfStep, finding.spelling->start};
        else if (nine.rival)
            finding.record.error = twoReadings(axis, finding, nine.first() + origin, *nine.rival + origin);
    }

    /// Whether the block's own cells, or labels just before them, fix its first and last row.
    bool hasEvidentRows(Region block, qsizetype left) const
    {
        block.columns.begin = std::max(left, block.columns.begin - 1);
        const Slices own = slices(block, Axis::Rows);
        return own.front().role != Slice::Blank && own.back().role != Slice::Blank;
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
        if (axis == Axis::Rows && m_width > 9 && std::ranges::all_of(rowsOf(region), startsWithMargin))
            return {};
        const bool isWide = axis == Axis::Columns || first.ruledOff || first.filledCount() >= 9;
        const bool hasHeader = isWide && slices.size() % 9 == 1 && slices[0].role != Slice::Content
                               && slices[0].role != Slice::Blank;
        return {hasHeader ? 1 : 0, std::ssize(slices)};
    }

    NineRules rulesFor(const Slices& slices, const Region& region, Axis axis) const
    {
        qsizetype empties = 0;
        qsizetype marks = 0;
        for (const Row& row : rowsOf(region)) {
            // A row without digits, or one that may number the columns, does not show how empty cells look.
            if (countOf(row.fields, Field::Digit) == 0 || row.at(0).symbol + 8 == row.at(8).symbol)
                continue;
            // Where the mark is a dash or a star, a row of them looks like an empty row too.
            const auto fillers = std::ranges::count_if(row.fields, [](const Field& field) {
                return field.kind == Field::Mark && isOneOf(QLatin1Char(field.symbol), u"-*_");
            });
            empties += fillers + std::max<qsizetype>(0, 9 - row.filledCount());
            marks += countOf(row.fields, Field::Mark) - fillers;
        }
        const auto usable = std::ssize(slices) - std::ranges::count(slices, Slice::Aside, &Slice::role);
        return {.blanksLookLikeCells = empties > marks,
                .expectsStrays = !isText() || usable % 9 != 0,
                .trustsGaps = m_table.kind != CellTable::Sheet,
                .bounds = boundsOf(slices, region, axis)};
    }

    /// Cuts the region between its columns if it can, and else between its rows.
    std::vector<Region> partsOf(const Region& region, const Slices& rows) const
    {
        std::vector<Region> parts;
        const auto isFullWidth = [&](const Row& row) { return row.width() == m_width; };
        if (!isText() || std::ranges::all_of(rowsOf(region), isFullWidth))
            parts = cut(region, Axis::Columns, slices(region, Axis::Columns));
        return parts.empty() ? cut(region, Axis::Rows, rows) : parts;
    }

    /// If there are no parts, the whole is a fragment.
    void findInParts(const std::vector<Region>& parts, const Region& whole)
    {
        if (parts.empty())
            addFragment(whole);
        for (const Region& part : parts)
            findIn(part);
    }

    /// Adds the values in `region`, if it has any, with an error that says why they are not a board.
    void addFragment(Region region)
    {
        const Slices all = slices(region, Axis::Rows);
        // The rows of a larger board may hold mostly numbers above 9, so all of them are counted.
        const bool takesAll =
            hasOwnLines(region) && whyNoGrid(rowsOf(region), m_width).cause == Cause::OtherSize;
        const Range used = takesAll ? Range{0, region.rows.size()} : extentOf(all);
        if (used.size() == 0)
            return;
        region.rows = {region.rows.begin + used.begin, region.rows.begin + used.end};
        const std::span<const Row> rows = rowsOf(region);
        const Range columns = extentOf(slices(region, Axis::Columns));

        Finding::Fragment size{
            .rows = used.size(), .columns = columns.size(), .hasOwnLines = hasOwnLines(region)};
        size.isNumbering = size.rows == 1 && all[used.begin].role != Slice::Content;
        for (const Row& row : rows) {
            for (qsizetype at = region.columns.begin; at < std::min(region.columns.end, row.width()); ++at)
                size.digits +=
                    static_cast<int>(row.fields[at].kind == Field::Digit && !row.fields[at].isFormula);
        }
        const bool isOtherSize = size.rows == size.columns && std::ranges::count(otherSides, size.rows) > 0;
        const Place corner{rows[0].line, rows[0].at(region.columns.begin + columns.begin).place.column};
        const Diagnostic ofPatch{
            isOtherSize ? Cause::OtherSize : Cause::BlockSize, corner, size.rows, {}, size.columns};
        const Record record = Record::failed(size.hasOwnLines ? whyNoGrid(rows, size.columns) : ofPatch);
        m_blocks.push_back({{.record = record, .lastLine = rows.back().line, .fragment = size}, region});
    }

    Diagnostic twoReadings(Axis axis, const Finding& finding, qsizetype one, qsizetype other) const
    {
        const auto [first, second] = std::minmax(one, other);
        if (!isText())
            return {Cause::EdgesUnknown, finding.spelling->start};
        if (axis == Axis::Columns)
            return {Cause::TwoFieldReadings, {finding.record.line}, first + 1, {}, second + 1};
        const qint64 line = m_table.rows[first].line;
        if (line == m_table.rows[second].line)
            return {Cause::EdgesUnknown, {line}};
        return {Cause::TwoRowReadings, {line}, line, {}, m_table.rows[second].line};
    }

    const CellTable& m_table;
    bool m_seesFormulas;
    qsizetype m_width = 0;
    std::vector<Block> m_blocks;
};

} // namespace

std::vector<Block> findBlocks(const CellTable& table, bool seesFormulas)
{
    return Finder(table, seesFormulas).findAll();
}

Block blockAt(const CellTable& table, qsizetype row, qsizetype column)
{
    return blockOf(table, shifted(row), shifted(column));
}

} // namespace sudoku::io
