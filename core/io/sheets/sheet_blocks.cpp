// Finds the boards of a sheet among its labels, totals and formulas.

#include "core/io/sheets/sheet.h"

namespace sudoku::io {

namespace {

/// Empty rows or columns past this many in a row tell nothing more, and are left out of the table.
constexpr int widestGap = 12;
/// Labels and totals stand at most this far from their board. A board is wider, so it is not taken for them.
constexpr int widestMargin = 5;
/// This limits memory: a field takes 64 bytes, and the empty cells between the used ones count too.
constexpr qsizetype mostFields = 3 * mostSheetCells;

/// Returns the numbers of the rows or the columns that the table keeps, in ascending order.
std::vector<qint64> keptOf(const StoredSheet& sheet, auto numberOf, NumberSet RowsAndColumns::* axis)
{
    std::vector<qint64> used;
    std::ranges::transform(sheet.cells, std::back_inserter(used), numberOf);
    std::ranges::sort(used);
    std::vector<qint64> kept;
    for (const qint64 number : used) {
        for (qint64 next = std::max(kept.empty() ? 1 : kept.back() + 1, number - widestGap); next <= number;
             ++next) {
            if (next == number
                || (!(sheet.hidden.*axis).contains(next) && !(sheet.covered.*axis).contains(next)))
                kept.push_back(next);
        }
    }
    for (int more = 0; sheet.kind == CellTable::Sheet && more < 9; ++more)
        kept.push_back(kept.back() + 1);
    return kept;
}

/// A sheet as a table whose rows are equally long, with the stored cell behind each field.
struct Layout {
    CellTable table;
    qsizetype width = 0;
    std::vector<const SheetCell*> cells; ///< row by row; null where the file lists none

    /// Returns a blank cell outside the table, and where the file lists none.
    const SheetCell& at(qsizetype row, qsizetype column) const
    {
        static const SheetCell blank;
        const bool isInside = row >= 0 && row < std::ssize(table.rows) && column >= 0 && column < width;
        return isInside && cells[row * width + column] ? *cells[row * width + column] : blank;
    }

    // These give the weight of a line, which may be stored with the cell on either side.
    int above(qsizetype row, qsizetype column) const
    {
        return std::max(at(row, column).borders.top, at(row - 1, column).borders.bottom);
    }
    int leftOf(qsizetype row, qsizetype column) const
    {
        return std::max(at(row, column).borders.left, at(row, column - 1).borders.right);
    }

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
};

/// Returns nothing if the sheet is too large.
std::optional<Layout> layoutOf(const StoredSheet& sheet)
{
    const std::vector<qint64> rows = keptOf(sheet, &SheetCell::row, &RowsAndColumns::rows);
    const std::vector<qint64> columns = keptOf(sheet, &SheetCell::column, &RowsAndColumns::columns);
    if (std::ssize(rows) * std::ssize(columns) > mostFields)
        return std::nullopt;

    Layout layout{{sheet.kind}, std::ssize(columns)};
    auto next = sheet.cells.begin();
    for (const qint64 line : rows) {
        Fields& fields = layout.table.rows.emplace_back(Row{line, Fields(columns.size())}).fields;
        for (std::size_t at = 0; at < columns.size(); ++at) {
            const Place place{line, static_cast<int>(columns[at])};
            // If a file lists a cell twice, the last counts.
            const SheetCell*& cell = layout.cells.emplace_back();
            while (next != sheet.cells.end() && Place{next->row, next->column} == place)
                cell = &*next++;
            fields[at] = cell ? Field::parse(normalised(cell->text.left(200)), place) : Field();
            fields[at].place = place;
            fields[at].isFormula = cell && cell->isFormula;
        }
    }
    return layout;
}

template <typename Test>
qsizetype countIn(const CellTable& table, const Region& region, Test test)
{
    qsizetype count = 0;
    for (qsizetype row = region.rows.begin; row < region.rows.end; ++row) {
        for (qsizetype column = region.columns.begin; column < region.columns.end; ++column)
            count += static_cast<int>(std::invoke(test, table.rows[row].at(column)));
    }
    return count;
}

template <Field::Kind... kinds>
bool isOfKind(const Field& field)
{
    return ((field.kind == kinds) || ...);
}

bool isTypedDigit(const Field& field)
{
    return field.kind == Field::Digit && !field.isFormula;
}

/// Marks the cells as Taken, so that they are neither found again nor seen as empty.
void take(CellTable& table, const Region& region)
{
    for (qsizetype row = region.rows.begin; row < region.rows.end; ++row) {
        for (Field& field :
             std::span(table.rows[row].fields).subspan(region.columns.begin, region.columns.size()))
            field = {.kind = Field::Taken, .place = field.place};
    }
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

/// Ranks the block and gives it its title. Unless it is a fragment, its cells are taken.
SheetBlock takeBlock(CellTable& table, Block block)
{
    const auto isTyped = [](const Field& field) { return field.kind != Field::Empty && !field.isFormula; };
    const bool hasFormulas = countIn(table, block.region, &Field::isFormula) > 0;
    const bool wasTypedInto = countIn(table, block.region, hasFormulas ? isTypedDigit : +isTyped) > 0;
    block.finding.record.title = titleAbove(table, block.region);
    if (!block.finding.fragment)
        take(table, block.region);
    return {std::move(block.finding),
            wasTypedInto ? Rank::Typed : (hasFormulas ? Rank::Formulas : Rank::Empty), block.region};
}

void takeFramed(Layout& layout, int weight, std::vector<SheetBlock>& blocks)
{
    CellTable& table = layout.table;
    for (qsizetype row = 0; row + 9 <= std::ssize(table.rows); ++row) {
        for (qsizetype column = 0; column + 9 <= layout.width; ++column) {
            const Region region{{row, row + 9}, {column, column + 9}};
            // A timetable may be nine by nine too.
            if (layout.isFramed(row, column, weight)
                && countIn(table, region, isOfKind<Field::Other, Field::Taken>)
                       <= countIn(table, region, isOfKind<Field::Digit>))
                blocks.push_back(takeBlock(table, blockAt(table, row, column)));
        }
    }
}

/// Takes out the numbers 1 to 9 above and beside a block that has been read or is all formulas. Left alone,
/// they would pass for a broken board.
void takeLabels(CellTable& table)
{
    for (qsizetype row = 0; row + 9 < std::ssize(table.rows); ++row) {
        for (qsizetype column = 0; column + 9 < std::ssize(table.rows[row].fields); ++column) {
            qsizetype step = 1;
            while (step <= 9 && table.rows[row].fields[column + step].symbol == '0' + step
                   && table.rows[row + step].fields[column].symbol == '0' + step)
                ++step;
            if (step > 9
                && countIn(table, {{row + 1, row + 10}, {column + 1, column + 10}}, isTypedDigit) == 0) {
                take(table, {{row, row + 1}, {column, column + 10}});
                take(table, {{row, row + 10}, {column, column + 1}});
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
    const auto isValue = isOfKind<Field::Digit, Field::Number>;
    const auto isTaken = isOfKind<Field::Taken>;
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

/// Whether the row is empty within these columns and next to them, and runs through a block that was taken.
/// That block's totals may then have passed for evidence of another's edge.
bool isRowOfAnother(const CellTable& table, qsizetype row, Range columns)
{
    const Range around{std::max<qsizetype>(0, columns.begin - 1), columns.end + 1};
    return countIn(table, {{row, row + 1}, around}, isOfKind<Field::Empty, Field::Taken>) == around.size()
           && countOf(table.rows[row].fields, Field::Taken) > 0;
}

/// Returns the blocks among the cells that have not been taken, without the labels and totals round those
/// that have.
std::vector<Block> blocksLeftIn(const CellTable& table, bool hasTaken, bool seesFormulas)
{
    std::vector<Block> blocks = findBlocks(table, seesFormulas);
    std::erase_if(blocks, [&](const Block& block) { return hasTaken && isMargin(table, block); });
    for (auto& [finding, region] : blocks) {
        for (const qsizetype row : {region.rows.begin, region.rows.end - 1})
            finding.edgesAreAssumed |= finding.isBoard() && isRowOfAnother(table, row, region.columns);
    }
    return blocks;
}

/// Warns of the first cell that is in doubt for this cause, and doubts its cell of the board. `column` counts
/// from the block's first.
void addDoubt(SheetBlock& block, Cause cause, const SheetCell& stored, qsizetype column)
{
    Record& record = block.finding.record;
    const auto& lines = block.finding.spelling->lines;
    const auto row = static_cast<int>(std::ranges::find(lines, stored.row) - lines.begin());
    if (row < 9 && std::ranges::count(record.warnings, cause, &Diagnostic::cause) == 0)
        record.warnings.append({cause, {stored.row, stored.column}});
    // A block does not tell which of its columns are padding, so with any the whole row is in doubt.
    for (int at = 0; row < 9 && at < 9 && cause != Cause::StyleNotFollowed; ++at) {
        const Doubt doubt{Cell(row, at)};
        if ((block.region.columns.size() > 9 || at == column) && !record.doubts.contains(doubt))
            record.doubts.append(doubt);
    }
}

/// Doubts the cells of a board that may show something other than what was read.
void addDoubts(SheetBlock& block, const Layout& layout)
{
    const auto& [rows, columns] = block.region;
    std::vector<std::pair<SheetCell, qsizetype>> cells;
    for (qsizetype row = rows.begin; row < rows.end; ++row) {
        for (qsizetype column = 0; column < columns.size(); ++column)
            cells.emplace_back(layout.at(row, columns.begin + column), column);
    }
    const auto merged = std::ranges::count_if(
        cells, [](const auto& cell) { return cell.first.isMerged && cell.first.text.size() == 1; });
    for (const auto& [cell, column] : cells) {
        if (cell.hasPicture)
            addDoubt(block, Cause::PictureInCell, cell, column);
        if (merged >= 9 && !cell.isMerged && cell.text.size() == 1)
            addDoubt(block, Cause::SmallCell, cell, column);
        if (cell.isUnsure)
            addDoubt(block, Cause::StyleNotFollowed, cell, column);
    }
}

} // namespace

std::optional<std::vector<SheetBlock>> blocksOf(const StoredSheet& sheet)
{
    std::optional<Layout> layout = layoutOf(sheet);
    if (!layout)
        return std::nullopt;
    CellTable& table = layout->table;
    std::vector<SheetBlock> blocks;
    for (const int weight : {2, 1})
        takeFramed(*layout, weight, blocks);

    // Formulas that check a grid may show digits too, so the first search ignores formulas.
    if (std::ranges::any_of(sheet.cells, &SheetCell::isFormula)) {
        for (Block& block : blocksLeftIn(table, !blocks.empty(), false)) {
            const std::optional<Diagnostic>& error = block.finding.record.error;
            if (!block.finding.fragment && !block.finding.edgesAreAssumed && (!error || error->onlyCells()))
                blocks.push_back(takeBlock(table, std::move(block)));
        }
    }
    if (!blocks.empty())
        takeLabels(table);
    for (Block& block : blocksLeftIn(table, !blocks.empty(), true))
        blocks.push_back(takeBlock(table, std::move(block)));
    for (SheetBlock& block : blocks) {
        if (block.finding.isBoard())
            addDoubts(block, *layout);
    }
    std::ranges::stable_sort(blocks, {}, [](const SheetBlock& block) {
        return std::pair(block.region.rows.begin, block.region.columns.begin);
    });
    return blocks;
}

} // namespace sudoku::io
