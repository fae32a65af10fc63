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

    /// For menus, the toolbar and dialogs, when the user chooses this theme over the system's.
    QPalette palette() const;

    static const Theme& light();
    static const Theme& dark();

    /// Light or dark, as the application's palette is. Ask when painting: it can change at any time.
    static const Theme& current();
};

/// The size of a font in pixels. Lengths are multiples of it, so that all grows with the text.
int em(const QFont& font);

QFont scaled(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

/// A font with equal widths, of the size of `font`.
QFont fixedFont(const QFont& font);

/// The rounded rectangle behind cards and buttons, kept within `rect`.
void paintCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border,
               qreal borderWidth = 1);

} // namespace sudoku::ui
