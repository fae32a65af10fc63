#include "core/io/sheets/sheet_blocks.h"

namespace sudoku::io {

namespace {

/// Empty rows or columns past this many in a row tell nothing more, and are left out of the table.
constexpr int widestGap = 12;
/// Labels and totals stand at most this far from their board. A board is wider, so it is not taken for them.
constexpr int widestMargin = 5;
/// This limits memory: a field takes 56 bytes, and the empty cells between the used ones count too.
constexpr qsizetype mostFields = 3 * mostSheetCells;

/// The numbers of the rows or columns that are kept, given those that are used, in ascending order.
std::vector<qint64> keptAmong(std::vector<qint64> used, bool isOpenEnded, const NumberSet& hidden,
                              const NumberSet& covered)
{
    std::ranges::sort(used);
    std::vector<qint64> kept;
    for (const qint64 number : used) {
        for (qint64 next = std::max(kept.empty() ? 1 : kept.back() + 1, number - widestGap); next <= number;
             ++next) {
            if (next == number || (!hidden.contains(next) && !covered.contains(next)))
                kept.push_back(next);
        }
    }
    for (int more = 0; isOpenEnded && more < 9; ++more)
        kept.push_back(kept.back() + 1);
    return kept;
}

/// A sheet as a table of cells, with the borders of each.
class Layout
{
public:
    CellTable table;

    /// Returns false if the sheet is too large.
    bool fill(const StoredSheet& sheet)
    {
        std::vector<qint64> rows;
        std::vector<qint64> columns;
        for (const SheetCell& cell : sheet.cells) {
            rows.push_back(cell.row);
            columns.push_back(cell.column);
        }
        const bool isOpenEnded = sheet.kind == CellTable::Sheet;
        rows = keptAmong(std::move(rows), isOpenEnded, sheet.hidden.rows, sheet.covered.rows);
        columns = keptAmong(std::move(columns), isOpenEnded, sheet.hidden.columns, sheet.covered.columns);
        if (std::ssize(rows) * std::ssize(columns) > mostFields)
            return false;

        m_width = std::ssize(columns);
        table = {sheet.kind, std::vector<Row>(rows.size())};
        for (std::size_t at = 0; at < rows.size(); ++at) {
            Row& row = table.rows[at];
            row.line = rows[at];
            row.fields.reserve(columns.size());
            for (const qint64 column : columns)
                row.fields.push_back({.place = {row.line, static_cast<int>(column)}});
        }
        for (const SheetCell& cell : sheet.cells) {
            const qsizetype row = std::ranges::lower_bound(rows, cell.row) - rows.begin();
            const qsizetype column = std::ranges::lower_bound(columns, cell.column) - columns.begin();
            Field& field = table.rows[row].fields[column];
            const Place place = field.place;
            field = Field::parse(normalised(cell.text.left(200)), place);
            field.place = place;
            field.isFormula = cell.isFormula;
            if (cell.borders != Borders()) {
                m_borders.resize(rows.size() * columns.size());
                m_borders[row * m_width + column] = cell.borders;
            }
        }
        return true;
    }

    bool hasBorders() const { return !m_borders.empty(); }
    qsizetype width() const { return m_width; }

    /// Whether a line of at least `weight` frames the 9x9 cells from here, and stops at the corners.
    bool isFramed(qsizetype row, qsizetype column, int weight) const
    {
        for (qsizetype step = 0; step < 9; ++step) {
            if (std::min({above(row, column + step), above(row + 9, column + step),
                          leftOf(row + step, column), leftOf(row + step, column + 9)})
                < weight)
                return false;
        }
        // If the lines run past the corners, the block is part of something larger, such as a labelled table.
        const auto runsOn = [&](int one, int other) { return std::min(one, other) >= weight; };
        return !runsOn(above(row, column - 1), above(row + 9, column - 1))
               && !runsOn(above(row, column + 9), above(row + 9, column + 9))
               && !runsOn(leftOf(row - 1, column), leftOf(row - 1, column + 9))
               && !runsOn(leftOf(row + 9, column), leftOf(row + 9, column + 9));
    }

private:
    Borders at(qsizetype row, qsizetype column) const
    {
        const bool inside = row >= 0 && row < std::ssize(table.rows) && column >= 0 && column < m_width;
        return inside ? m_borders[row * m_width + column] : Borders();
    }
    // A line between two cells may be stored with either cell.
    int above(qsizetype row, qsizetype column) const
    {
        return std::max(at(row, column).top, at(row - 1, column).bottom);
    }
    int leftOf(qsizetype row, qsizetype column) const
    {
        return std::max(at(row, column).left, at(row, column - 1).right);
    }

    qsizetype m_width = 0;
    std::vector<Borders> m_borders;
};

template <typename Test>
qsizetype countIn(const CellTable& table, const Region& region, Test test)
{
    qsizetype count = 0;
    for (qsizetype row = region.rows.begin; row < region.rows.end; ++row) {
        for (qsizetype column = region.columns.begin; column < region.columns.end; ++column)
            count += static_cast<int>(test(table.rows[row].at(column)));
    }
    return count;
}

/// The nearest text in the three rows above the block, unless it is a row of labels.
QString titleAbove(const CellTable& table, const Region& region)
{
    for (qsizetype row = region.rows.begin - 1; row >= std::max<qsizetype>(0, region.rows.begin - 3); --row) {
        QStringList texts;
        for (qsizetype column = std::max<qsizetype>(0, region.columns.begin - 1); column < region.columns.end;
             ++column) {
            if (const Field& field = table.rows[row].at(column);
                field.kind == Field::Other && !field.isFormula)
                texts << field.text;
        }
        if (!texts.isEmpty() && texts.size() < 5)
            return texts.join(' ').left(200);
    }
    return {};
}

/// Marks the cells of the block as Taken, so that they are neither found again nor seen as empty.
SheetBlock takeBlock(CellTable& table, Block block)
{
    const auto isTyped = [](const Field& field) { return field.kind != Field::Empty && !field.isFormula; };
    const auto isTypedDigit = [](const Field& field) {
        return field.kind == Field::Digit && !field.isFormula;
    };
    const bool hasFormulas =
        countIn(table, block.region, [](const Field& field) { return field.isFormula; }) > 0;
    const bool typed = countIn(table, block.region, hasFormulas ? +isTypedDigit : +isTyped) > 0;
    block.finding.record.title = titleAbove(table, block.region);
    for (qsizetype row = block.region.rows.begin; row < block.region.rows.end && !block.finding.fragment;
         ++row) {
        for (qsizetype column = block.region.columns.begin; column < block.region.columns.end; ++column) {
            Field& field = table.rows[row].fields[column];
            field = {.kind = Field::Taken, .place = field.place};
        }
    }
    return {std::move(block.finding), block.region, typed, hasFormulas};
}

void takeFramed(Layout& layout, int weight, std::vector<SheetBlock>& blocks)
{
    CellTable& table = layout.table;
    for (qsizetype row = 0; row + 9 <= std::ssize(table.rows); ++row) {
        for (qsizetype column = 0; column + 9 <= layout.width(); ++column) {
            if (!layout.isFramed(row, column, weight))
                continue;
            // A timetable may be nine by nine too.
            const Region region{{row, row + 9}, {column, column + 9}};
            if (countIn(table, region,
                        [](const Field& field) {
                            return field.kind == Field::Other || field.kind == Field::Taken;
                        })
                <= countIn(table, region, [](const Field& field) { return field.kind == Field::Digit; }))
                blocks.push_back(takeBlock(table, blockAt(table, row, column)));
        }
    }
}

/// Takes out the numbers 1 to 9 above and beside a block that has been read or is all formulas. Left alone,
/// they would pass for a broken board.
void takeLabels(Layout& layout)
{
    CellTable& table = layout.table;
    const auto isTypedDigit = [](const Field& field) {
        return field.kind == Field::Digit && !field.isFormula;
    };
    for (qsizetype row = 0; row + 9 < std::ssize(table.rows); ++row) {
        for (qsizetype column = 0; column + 9 < layout.width(); ++column) {
            qsizetype step = 1;
            while (step <= 9 && table.rows[row].fields[column + step].symbol == '0' + step
                   && table.rows[row + step].fields[column].symbol == '0' + step)
                ++step;
            if (step <= 9
                || countIn(table, {{row + 1, row + 10}, {column + 1, column + 10}}, isTypedDigit) > 0)
                continue;
            for (step = 0; step <= 9; ++step) {
                for (Field* label :
                     {&table.rows[row].fields[column + step], &table.rows[row + step].fields[column]})
                    *label = {.kind = Field::Taken, .place = label->place};
            }
        }
    }
}

/// Whether a block that is no sound board is made of labels and totals: nearly all of its values stand close
/// to cells that have been taken.
bool isMargin(const CellTable& table, const Block& block)
{
    if (block.finding.isBoard() && !block.finding.edgesAreAssumed)
        return false;
    const auto isValue = [](const Field& field) {
        return field.kind == Field::Digit || field.kind == Field::Number;
    };
    const auto isTaken = [](const Field& field) { return field.kind == Field::Taken; };
    if (!block.finding.fragment && countIn(table, block.region, isTaken) >= cellCount / 2)
        return true;
    qsizetype close = 0;
    for (qsizetype row = block.region.rows.begin; row < block.region.rows.end; ++row) {
        for (qsizetype column = block.region.columns.begin; column < block.region.columns.end; ++column) {
            const Region around{{std::max<qsizetype>(0, row - widestMargin),
                                 std::min<qsizetype>(std::ssize(table.rows), row + widestMargin + 1)},
                                {std::max<qsizetype>(0, column - widestMargin), column + widestMargin + 1}};
            close +=
                static_cast<int>(isValue(table.rows[row].at(column)) && countIn(table, around, isTaken) > 0);
        }
    }
    return close > 0 && 5 * close >= 4 * countIn(table, block.region, isValue);
}

/// Returns the blocks among the cells that have not been taken, without the labels and totals round those
/// that have.
std::vector<Block> blocksLeftIn(const CellTable& table, bool hasTaken, bool seesFormulas)
{
    std::vector<Block> blocks = findBlocks(table, seesFormulas);
    std::erase_if(blocks, [&](const Block& block) { return hasTaken && isMargin(table, block); });
    return blocks;
}

/// Warns of what is in doubt about `stored`, if it is the first such, and doubts its cell of the board.
void addDoubt(SheetBlock& block, Cause cause, const SheetCell& stored, const Fields& fields)
{
    Record& record = block.finding.record;
    const auto& lines = block.finding.spelling->lines;
    const auto row = static_cast<int>(std::ranges::find(lines, stored.row) - lines.begin());
    if (row < 9 && std::ranges::count(record.warnings, cause, &Diagnostic::cause) == 0)
        record.warnings.append({cause, {stored.row, stored.column}});
    // A block does not tell which of its columns are padding, so with any the whole row is in doubt.
    const Range columns = block.region.columns;
    for (int column = 0; row < 9 && column < 9 && cause != Cause::StyleNotFollowed; ++column) {
        const Doubt doubt{Cell(row, column)};
        if ((columns.size() > 9 || fields[columns.begin + column].place.column == stored.column)
            && !record.doubts.contains(doubt))
            record.doubts.append(doubt);
    }
}

/// Doubts the cells of a board that may show something other than what was read.
void addDoubts(SheetBlock& block, const CellTable& table, const StoredSheet& sheet)
{
    const Region& region = block.region;
    const Row& top = table.rows[region.rows.begin];
    const auto isInside = [&](const SheetCell& cell) {
        return cell.column >= top.at(region.columns.begin).place.column
               && cell.column <= top.at(region.columns.end - 1).place.column;
    };
    const auto rows = cellsInRows(sheet, top.line, table.rows[region.rows.end - 1].line);
    const auto merged = std::ranges::count_if(rows, [&](const SheetCell& cell) {
        return cell.isMerged && cell.text.size() == 1 && isInside(cell);
    });
    for (const SheetCell& cell : rows) {
        if (cell.hasPicture && isInside(cell))
            addDoubt(block, Cause::PictureInCell, cell, top.fields);
        if (merged >= 9 && !cell.isMerged && cell.text.size() == 1 && isInside(cell))
            addDoubt(block, Cause::SmallCell, cell, top.fields);
        if (cell.isUnsure && isInside(cell))
            addDoubt(block, Cause::StyleNotFollowed, cell, top.fields);
    }
}

} // namespace

std::optional<std::vector<SheetBlock>> blocksOf(const StoredSheet& sheet)
{
    Layout layout;
    if (!layout.fill(sheet))
        return std::nullopt;
    std::vector<SheetBlock> blocks;
    for (int weight = 2; weight > 0 && layout.hasBorders(); --weight)
        takeFramed(layout, weight, blocks);

    // Formulas that check a grid may show digits too, so the first search ignores formulas.
    if (std::ranges::any_of(sheet.cells, &SheetCell::isFormula)) {
        for (Block& block : blocksLeftIn(layout.table, !blocks.empty(), false)) {
            const std::optional<Diagnostic>& error = block.finding.record.error;
            if (!block.finding.fragment && !block.finding.edgesAreAssumed && (!error || error->onlyCells()))
                blocks.push_back(takeBlock(layout.table, std::move(block)));
        }
    }
    if (!blocks.empty())
        takeLabels(layout);
    for (Block& block : blocksLeftIn(layout.table, !blocks.empty(), true))
        blocks.push_back(takeBlock(layout.table, std::move(block)));
    for (SheetBlock& block : blocks) {
        if (block.finding.isBoard())
            addDoubts(block, layout.table, sheet);
    }
    std::ranges::stable_sort(blocks, {}, [](const SheetBlock& block) {
        return std::pair(block.region.rows.begin, block.region.columns.begin);
    });
    return blocks;
}

} // namespace sudoku::io
