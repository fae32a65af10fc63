// Turns a sheet as it is stored into what its viewer would show.

#include "core/io/sheets/colours.h"
#include "core/io/sheets/sheet.h"

#include <QRegularExpression>

#include <map>

namespace sudoku::io {

namespace {

/// A range that is longer is a title or a note, and no cell of a grid.
constexpr qsizetype largestGridCell = 4;

auto firstFrom(StoredSheet& sheet, qint64 row, qint64 column)
{
    return std::ranges::lower_bound(sheet.cells, std::pair(row, column), {}, [](const SheetCell& cell) {
        return std::pair<qint64, qint64>(cell.row, cell.column);
    });
}

/// Returns the numbers that at least nine merged cells reach into. `counts` has how many do.
NumberSet reachedByAGrid(const std::map<qint64, int>& counts)
{
    NumberSet numbers;
    for (const auto& [number, count] : counts) {
        if (count >= 9)
            numbers.append({number, number + 1});
    }
    return numbers;
}

/// Calls `visit` for each cell in the range. `steps` limits the work, since ranges may overlap.
template <typename Visit>
void forEachIn(StoredSheet& sheet, const Region& range, qint64& steps, Visit visit)
{
    auto cell = firstFrom(sheet, range.rows.begin, range.columns.begin);
    while (cell != sheet.cells.end() && cell->row < range.rows.end && --steps > 0) {
        if (cell->column >= range.columns.begin && cell->column < range.columns.end)
            visit(*cell++);
        else
            cell = firstFrom(sheet, cell->row + (cell->column < range.columns.begin ? 0 : 1),
                             range.columns.begin);
    }
}

/// Empties the cells under the range, and returns false if the range holds a word.
bool merge(StoredSheet& sheet, const Region& range, qint64& steps)
{
    bool holdsWord = false;
    forEachIn(sheet, range, steps, [&](SheetCell& cell) {
        cell.isMerged = true;
        if (cell.row != range.rows.begin || cell.column != range.columns.begin)
            cell.text.clear();
        holdsWord = holdsWord || cell.text.size() > 1;
    });
    return !holdsWord;
}

/// Gives the lines on the far sides of covered rows and columns to the cells that stay.
void moveBordersIn(StoredSheet& sheet)
{
    for (const SheetCell& cell : sheet.cells) {
        qint64 row = cell.row;
        qint64 column = cell.column;
        while (sheet.covered.rows.contains(row) && cell.row - row < largestGridCell)
            --row;
        while (sheet.covered.columns.contains(column) && cell.column - column < largestGridCell)
            --column;
        const auto kept = firstFrom(sheet, row, column);
        if (kept->row != row || kept->column != column)
            continue;
        kept->borders.right = std::max(kept->borders.right, cell.borders.right);
        kept->borders.bottom = std::max(kept->borders.bottom, cell.borders.bottom);
    }
}

/// Returns the section of a number format that is for the value, without its literal text.
QString sectionFor(QString format, const SheetCell& cell)
{
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].)");
    static const QRegularExpression condition(R"(\[([<>=]+)(-?[\d.]+)\])");
    const QStringList sections = format.remove(literal).toLower().split(';');
    if (!cell.isNumber)
        return sections.size() > 3 || sections.last().contains('@') ? sections.last() : "@";
    // A format that hides only zeros hides no digit, and the zeros still show where the board ends.
    const double value = std::max(1.0, cell.text.toDouble());
    for (const QString& section : sections) {
        const QRegularExpressionMatch test = condition.match(section);
        const double bound = test.capturedView(2).toDouble();
        if (!test.hasMatch()
            || test.capturedView(1).contains(value < bound ? u'<' : (value > bound ? u'>' : u'=')))
            return section;
    }
    return "general";
}

/// How well a cell of a workbook shows its text, with `overlay` laid over its style.
Sight sightOfCell(const SheetCell& cell, const CellStyle& overlay)
{
    const auto part = [&](QString CellStyle::* member) {
        return (overlay.*member).isEmpty() ? cell.style->*member : overlay.*member;
    };
    QString ink = part(&CellStyle::ink);
    if (const QString format = part(&CellStyle::format); !format.isEmpty()) {
        static const QRegularExpression placeholder(R"(\[[^\]]*\](*SKIP)(*FAIL)|[0#?@dmyhs]|general)");
        static const QRegularExpression colour(R"(\[(#\w+|[a-z]{3,})\])");
        const QString section = sectionFor(format, cell);
        if (!section.contains(placeholder))
            return Sight::Hidden;
        if (const QString named = colour.match(section).captured(1); !named.isEmpty())
            ink = named;
    }
    const QString fill =
        part(&CellStyle::fill).isEmpty() ? "white" : blended(part(&CellStyle::fill), "white");
    return ink == u"auto" ? std::min(sightOf("black", fill), Sight::Unsure) : sightOf(ink, fill);
}

} // namespace

void mergeCells(StoredSheet& sheet)
{
    if (sheet.merges.empty())
        return;
    std::map<qint64, int> rows;
    std::map<qint64, int> columns;
    qint64 steps = 8 * mostSheetCells;
    for (const Region& range : std::exchange(sheet.merges, {})) {
        if (!merge(sheet, range, steps)
            || std::max(range.rows.size(), range.columns.size()) > largestGridCell)
            continue;
        for (qint64 row = range.rows.begin + 1; row < range.rows.end; ++row)
            ++rows[row];
        for (qint64 column = range.columns.begin + 1; column < range.columns.end; ++column)
            ++columns[column];
    }
    for (const SheetCell& cell : sheet.cells) {
        if (cell.text.size() == 1 && cell.text[0].isDigit()) {
            rows.erase(cell.row);
            columns.erase(cell.column);
        }
    }
    sheet.covered = {reachedByAGrid(rows), reachedByAGrid(columns)};
    moveBordersIn(sheet);
    std::erase_if(sheet.cells, [&](const SheetCell& cell) { return sheet.covered.contain(cell); });
}

void applyStyles(StoredSheet& sheet)
{
    qint64 steps = 8 * mostSheetCells;
    const auto tryOverlay = [&](SheetCell& cell, const CellStyle& overlay) {
        if (!cell.isUnsure && hasDigit(cell.text))
            cell.isUnsure = sightOfCell(cell, overlay) != (cell.isHidden ? Sight::Hidden : Sight::Shown);
    };
    for (SheetCell& cell : sheet.cells) {
        if (!cell.style || cell.text.isEmpty())
            continue;
        const Sight sight = sightOfCell(cell, {});
        cell.isHidden = sight == Sight::Hidden;
        cell.isUnsure = sight == Sight::Unsure && hasDigit(cell.text);
        for (qsizetype at = 0; at < cell.style->conditional.size() && --steps > 0; ++at)
            tryOverlay(cell, *cell.style->conditional[at]);
    }
    for (const auto& overlay : sheet.overlays)
        forEachIn(sheet, overlay.first, steps, [&](SheetCell& cell) { tryOverlay(cell, overlay.second); });
    // An overlay that was past the limits may concern any cell.
    for (SheetCell& cell : sheet.cells)
        cell.isUnsure = cell.isUnsure || steps <= 0 || std::ssize(sheet.overlays) >= mostSheetCells;
}

} // namespace sudoku::io
