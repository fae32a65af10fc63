#pragma once

#include "core/rules/board_state.h"

#include <QImage>

class QPagedPaintDevice;
class QPainter;

namespace sudoku::ui {

/// A board for paper or a slide: always in light colours, and with no cursor.
struct BoardPicture {
    BoardState state;
    bool marked = true; ///< whether duplicates are ringed, and on a page also put in words
    QString title;
    bool numbered = true; ///< whether its rows and columns are

    /// Paints the board and its numbers, filling `square`.
    void paint(QPainter& painter, const QRectF& square) const;

    QImage toImage() const;

    /// Prints the board on a page. Returns false if the device cannot be painted on.
    bool print(QPagedPaintDevice& device) const;
};

} // namespace sudoku::ui
