#pragma once

#include "core/rules/board_state.h"

#include <QImage>

class QPagedPaintDevice;
class QPainter;

namespace sudoku::ui {

/// A board for paper or a slide: always in light colours, and with no cursor.
struct BoardPicture {
    BoardState state;
    bool marked = true; ///< with its duplicates ringed, and on a page also put in words
    QString title;

    /// The board and its numbers, filling `square`.
    void paint(QPainter& painter, const QRectF& square) const;

    QImage toImage() const;

    /// One page. False if the device cannot be painted on.
    bool print(QPagedPaintDevice& device) const;
};

} // namespace sudoku::ui
