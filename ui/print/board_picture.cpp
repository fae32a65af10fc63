#include "ui/print/board_picture.h"

#include "ui/grid/board_painter.h"

#include <QPainter>

namespace sudoku::ui {

void BoardPicture::paint(QPainter& painter, const QRectF& square) const
{
    const qreal cellsForNumbers = numbered ? BoardPainter::numberMargin : 0;
    const qreal side = square.width() / (9 + cellsForNumbers);
    const qreal margin = side * cellsForNumbers;
    const QRectF grid = square.adjusted(margin, margin, 0, 0);
    const std::vector<Conflict> conflicts = marked ? findConflicts(state.board) : std::vector<Conflict>();
    const CellSet duplicates = cellsOf(conflicts);

    painter.save();
    BoardPainter boardPainter(painter, grid, Theme::light());
    for (int index = 0; numbered && index < 9; ++index) {
        boardPainter.paintNumber({grid.left() + index * side, square.top(), side, margin}, index + 1);
        boardPainter.paintNumber({square.left(), grid.top() + index * side, margin, side}, index + 1);
    }
    for (const Cell cell : allCells)
        boardPainter.paintCell(cell, {.content = state.at(cell),
                                      .besideClues = state.hasLocks(),
                                      .duplicate = duplicates.contains(cell),
                                      .doubtful = state.doubtfulCells().contains(cell),
                                      .smallNotes = true});
    boardPainter.paintOverlay({.broken = unitsToOutline(conflicts, {})}, false);
    painter.restore();
}

QImage BoardPicture::toImage() const
{
    constexpr int side = 1440;
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const int inset = numbered ? 0 : 20;
    paint(painter, QRectF(inset, inset, side - 40, side - 40));
    return image;
}

} // namespace sudoku::ui
