#pragma once

#include "core/rules/board.h"

#include <QImage>

namespace sudoku::test {

struct DrawingStyle {
    QColor paper = Qt::white;
    QColor ink = Qt::black;
    QColor lines = Qt::black;
    bool tiles = false;       ///< rounded tiles on a ground of the lines' colour
    bool pencilMarks = false; ///< in the empty cells
    int side = 9;             ///< in cells; the board repeats to fill a larger grid
};

/// A board as a newspaper or another program shows it, with a cell's width of paper round it.
QImage drawn(const Board& board, const DrawingStyle& style = {});

/// `page` in perspective, turned clockwise by `degrees`, in a shadow and out of focus. The seed varies it.
QImage photographed(const QImage& page, unsigned seed, int degrees = 0, QSize size = {800, 640});

QByteArray bytesOf(const QImage& image, const char* format = "png");

} // namespace sudoku::test
