#pragma once

#include "core/rules/board_state.h"
#include "ui/grid/highlights.h"
#include "ui/widgets/theme.h"

namespace sudoku::ui {

struct CellLook {
    CellContent content;
    bool besideClues = false; ///< the board has clues, which are bold; other digits are then in colour
    bool duplicate = false;
    bool doubtful = false;
    bool flagged = false;
    bool corrected = false;
    std::optional<Digit> proposal;
    DigitSet litNotes;
    DigitSet struckNotes;
    Tint tint = Tint::None;
    bool smallNotes = false; ///< keeps notes from being read as digits in a picture of the board
};

/// Paints every board, on screen and on paper. Every length follows from the size of the grid.
class BoardPainter
{
public:
    /// `grid` is the square that the 81 cells fill. Digits take the family of the painter's font.
    BoardPainter(QPainter& painter, const QRectF& grid, const Theme& theme);

    /// Paints a cell's background, digit or notes, ring and flag.
    void paintCell(Cell cell, const CellLook& look);

    /// Paints the lines, outlines and cursor, after all cells. The cursor is thin unless `focused`.
    void paintOverlay(const Highlights& highlights, bool focused);

    /// Paints the number of a row or column in the margin `rect`.
    void paintNumber(const QRectF& rect, int number);
    /// Paints a line that says what the board is, in the margin `rect`.
    void paintBanner(const QRectF& rect, const QString& text);

    /// How thick the margin for the numbers is, in cells.
    static constexpr qreal numberMargin = 0.42;

private:
    bool isOnPaper() const;
    QRectF rectOf(Cell cell) const;
    QRectF rectOf(Unit unit) const;
    QColor fillOf(const CellLook& look) const;
    void paintLabels(const Highlights& highlights);
    void paintEntry(const QRectF& rect, const CellLook& look);
    void paintNotes(const QRectF& rect, const CellLook& look);
    void paintFlag(const QRectF& rect, const CellLook& look);
    /// `size` is in cells.
    void paintBadge(const QRectF& rect, const QString& text, qreal size);
    void paintLines(int step, qreal width, const QColor& colour);
    void paintFrame(const QRectF& rect, qreal inset, const QPen& pen);
    void paintSymbol(const QRectF& rect, const QString& symbol, qreal size, QFont::Weight weight,
                     const QColor& colour);
    void paintDigit(const QRectF& rect, int digit, qreal size, QFont::Weight weight, const QColor& colour);

    QPainter& m_painter;
    QRectF m_grid;
    const Theme& m_theme;
    qreal m_cell;
};

} // namespace sudoku::ui
