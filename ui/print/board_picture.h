#pragma once

#include "core/rules/board_state.h"

#include <QImage>

class QPainter;

namespace sudoku::ui {

/// A board for paper or a slide: always in light colours, and with no cursor.
struct BoardPicture {
    /// The setting that says whether pictures of the board on show are marked.
    static constexpr auto marksKey = "picturesHaveMarks";

    BoardState state;
    bool marked = true; ///< whether duplicates are ringed
    QString title;
    bool numbered = true; ///< whether its rows and columns are

    /// Paints the board and its numbers, filling `square`.
    void paint(QPainter& painter, const QRectF& square) const;

    QImage toImage() const;
};

} // namespace sudoku::ui
