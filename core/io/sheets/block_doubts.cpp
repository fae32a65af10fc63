#include "core/io/sheets/sheet_blocks.h"

namespace sudoku::io {

namespace {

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

} // namespace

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

} // namespace sudoku::io
