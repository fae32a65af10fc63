#pragma once

#include "core/io/record.h"

#include <QImage>

namespace sudoku::test {

struct DrawingStyle {
    QColor paper = Qt::white;
    QColor ink = Qt::black;
    QColor lines = Qt::black;
    bool tiles = false;       ///< rounded tiles on a ground of the lines' colour
    bool pencilMarks = false; ///< in the empty cells
    int side = 9;             ///< in cells; the board repeats to fill a larger grid
    int digitSize = 37;       ///< of the font, in pixels; a cell has 56
    Qt::Alignment alignment = Qt::AlignCenter;
    QColor innerLines; ///< if they are paler than those of the boxes
};

/// A board as a newspaper or another program shows it, with a cell's width of paper round it.
QImage drawn(const Board& board, const DrawingStyle& style = {});

/// Writes in a cell of a drawn board with a pen: one digit as an answer, or several as pencil marks.
void writeByHand(QImage& page, Cell cell, const QString& digits);

/// Example A with every second empty cell solved by hand, and pencil marks in the first three others.
std::pair<QImage, Board> halfSolvedPage();

/// `page` in perspective, turned clockwise by `degrees`, in a shadow and out of focus. The seed varies it.
QImage photographed(const QImage& page, unsigned seed, int degrees = 0, QSize size = {800, 640});

/// Returns `page` with the ink of `more` on it.
QImage overlaid(QImage page, const QImage& more);

/// Reads a picture. If it does not give exactly one record, the result is an error.
io::Record onlyRecordIn(const QByteArray& bytes);

QByteArray bytesOf(const QImage& image, const char* format = "png");

} // namespace sudoku::test
