#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>
#include <QRectF>

class QPainter;

namespace sudoku::ui {

/// Every colour that the program paints with. Menus, the toolbar and dialogs stay native.
struct Theme {
    QColor background; ///< behind the board and the cards
    QColor surface;    ///< cells, cards and buttons
    QColor border;     ///< thin lines
    QColor heavyLine;
    QColor ink;
    QColor quietInk;
    QColor accent;
    QColor accentFill; ///< the cursor's cell, and whatever is chosen
    QColor peerFill;   ///< the cursor's row, column and box
    QColor twinFill;   ///< other cells with the cursor's digit
    QColor readFill;   ///< cells that a method has read
    QColor bad;
    QColor badFill;
    QColor warning; ///< a cell to look at again
    QColor warningFill;
    QColor good;
    QColor goodFill;

    /// Returns a palette for menus, toolbar and dialogs, for when the user overrides the system's theme.
    QPalette palette() const;

    static const Theme& light();
    static const Theme& dark();

    /// Returns light() or dark(), to match the palette. Ask when painting: it can change at any time.
    static const Theme& current();
};

/// Returns a font's size in pixels. Lengths are multiples of it, so that everything grows with the text.
int em(const QFont& font);

QFont scaled(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

/// Returns a monospaced font of the size of `font`.
QFont fixedFont(const QFont& font);

/// Paints the rounded rectangle behind cards and buttons, within `rect`.
void paintCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border,
               qreal borderWidth = 1);

} // namespace sudoku::ui
