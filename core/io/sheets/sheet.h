#pragma once

#include "core/io/cells/block_finder.h"

namespace sudoku::io {

/// How heavy the lines round a cell are: 0 for none, 1 for thin, 2 for thick.
struct Borders {
    std::uint8_t left = 0;
    std::uint8_t right = 0;
    std::uint8_t top = 0;
    std::uint8_t bottom = 0;

    bool operator==(const Borders&) const = default;
};

/// How a workbook draws a cell. A string is empty if the style does not set it.
struct CellStyle {
    Borders borders;
    QString ink; ///< "auto" is black in Excel, while Calc makes it white on a dark fill
    QString fill;
    QString format;                      ///< a number format as Excel writes it, but with the colours of CSS
    QList<const CellStyle*> conditional; ///< styles that are laid over this one at times
};

/// What a conditional format lays over a cell if it has a scale of colours, or shows a bar or an icon alone.
inline const CellStyle unknownFill{.fill = "scale"};
inline const CellStyle noValue{.format = ";;;"};

/// A cell that holds something or has a border. Row and column count from 1.
struct SheetCell {
    qint64 row = 0;
    int column = 0;
    QString text; ///< for a formula, its stored value
    bool isFormula = false;
    Borders borders;
    bool isMerged = false;
    bool hasPicture = false; ///< it may show a digit that is not in its text
    bool isHidden = false;   ///< its style hides its text
    bool isUnsure = false;   ///< a style that is not followed may hide or show a digit of it
    bool isNumber = false;
    const CellStyle* style = nullptr; ///< only in a workbook
};

/// Numbers of rows or columns, kept as ranges since a file may name a million at once.
class NumberSet
{
public:
    /// A range that starts before the last one's end is joined to it.
    void append(Range range)
    {
        if (!m_ranges.empty() && range.begin <= m_ranges.back().end)
            m_ranges.back().end = std::max(m_ranges.back().end, range.end);
        else
            m_ranges.push_back(range);
    }

    bool contains(qint64 number) const
    {
        const auto range = std::ranges::upper_bound(m_ranges, number, {}, &Range::end);
        return range != m_ranges.end() && range->begin <= number;
    }

    bool isEmpty() const { return m_ranges.empty(); }

private:
    std::vector<Range> m_ranges;
};

/// Some rows and some columns of a sheet.
struct RowsAndColumns {
    NumberSet rows;
    NumberSet columns;

    bool contain(const SheetCell& cell) const
    {
        return rows.contains(cell.row) || columns.contains(cell.column);
    }
};

/// A sheet of a workbook, or a table of a web page. Only the cells that the file lists are stored.
struct StoredSheet {
    QString name;
    CellTable::Kind kind = CellTable::Sheet;
    std::vector<SheetCell> cells; ///< in reading order
    bool isHidden = false;
    RowsAndColumns hidden;
    std::vector<Region> merges; ///< each range of cells that shows as one
    RowsAndColumns covered;     ///< set by mergeCells(): those that only make a grid's merged cells larger
    std::vector<std::pair<Region, CellStyle>> overlays; ///< styles that may be laid over some cells
};

inline bool hasDigit(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.digitValue() > 0; });
}

inline std::span<const SheetCell> cellsInRows(const StoredSheet& sheet, qint64 first, qint64 last)
{
    return {std::ranges::lower_bound(sheet.cells, first, {}, &SheetCell::row),
            std::ranges::upper_bound(sheet.cells, last, {}, &SheetCell::row)};
}

inline void sortCells(StoredSheet& sheet)
{
    std::ranges::stable_sort(sheet.cells, {},
                             [](const SheetCell& cell) { return std::pair(cell.row, cell.column); });
}

/// Makes each merged range one cell: what lies under it goes, and it takes the borders of its far sides.
void mergeCells(StoredSheet& sheet);

/// Marks the cells that a workbook's colours and number formats hide, and those that they may hide or show.
void applyStyles(StoredSheet& sheet);

/// A block that someone has typed into is the user's board. Lower ranks count only if no higher one is found.
enum class Rank { Empty, Formulas, Typed };

struct SheetBlock {
    Finding finding;
    Rank rank = Rank::Typed;
    Region region;
};

/// Returns the blocks of a sheet in reading order, each with the title above it; nothing if the sheet is too
/// large. Blocks are located by drawn borders first, then by the typed cells, then by the formulas.
std::optional<std::vector<SheetBlock>> blocksOf(const StoredSheet& sheet);

} // namespace sudoku::io
