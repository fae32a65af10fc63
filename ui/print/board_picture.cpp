#include "ui/print/board_picture.h"

#include "core/words/board_words.h"
#include "ui/grid/board_painter.h"
#include "ui/print/page.h"

#include <QPagedPaintDevice>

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
    paint(painter, QRectF(0, 0, side - 40, side - 40));
    return image;
}

bool BoardPicture::print(QPagedPaintDevice& device) const
{
    Page page(device);
    if (!page.painter().isActive())
        return false;
    const QRectF room = page.room();
    const qreal side = std::min(room.width(), room.height() * 0.62);
    qreal top = page.write(room, title, 16, QFont::Bold);
    paint(page.painter(), {room.center().x() - side / 2, top, side, side});
    if (!marked)
        return true;

    const Board& board = state.board;
    const std::vector<Conflict> conflicts = findConflicts(board);
    const auto below = [&](qreal y) { return QRectF(QPointF(room.left(), y), room.bottomRight()); };
    top = page.write(below(top + side + 18),
                     BoardWords::verdict(state) + ", " + BoardWords::filled(board.filledCount()), 14,
                     QFont::Bold);
    for (const Conflict& conflict : conflicts) {
        if (top > room.bottom() - 32) {
            device.newPage();
            top = room.top();
        }
        top = page.write(below(top), BoardWords::conflict(conflict), 10);
    }
    return true;
}

} // namespace sudoku::ui
