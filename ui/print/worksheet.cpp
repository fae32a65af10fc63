#include "ui/print/worksheet.h"

#include "core/io/solver_words.h"
#include "core/rules/verdict.h"
#include "core/solver/generator.h"
#include "ui/print/page.h"

#include <QPagedPaintDevice>

namespace sudoku::ui {

namespace {

Worksheet::Exercise exerciseOf(const Board& board, const QString& title)
{
    const BoardPicture task{board, false, title};
    if (verdictOf(board) == Verdict::Conflict)
        return {task, {board, true, title}};
    const Solutions solutions = solve(board);
    if (solutions.count == SolutionCount::Unique)
        return {task, {solutions.first, false, title, board}};
    return {task, {board, false, title + " — " + io::SolverWords::count(solutions.count)}};
}

/// Where the board in place `index` of a page goes, with its caption above it.
QRectF placeOn(const QRectF& room, int perPage, int index)
{
    constexpr qreal gap = 18;
    const bool wide = room.width() > room.height();
    const int columns = perPage == 4 || (perPage == 2 && wide) ? 2 : 1;
    const int rows = perPage / columns;
    const QSizeF slot((room.width() + gap) / columns, (room.height() + gap) / rows);
    const int row = index / columns;
    return {room.topLeft() + QPointF(index % columns * slot.width(), row * slot.height()),
            slot - QSizeF(gap, gap)};
}

} // namespace

Worksheet Worksheet::ofNewPuzzles(Difficulty difficulty, int count, std::mt19937& random)
{
    Worksheet sheet{tr("Fill in the digits 1 to 9, once in each row, column and box")};
    while (sheet.exercises.size() < count)
        sheet.exercises << exerciseOf(newPuzzle(difficulty, random), io::SolverWords::difficulty(difficulty));
    return sheet;
}

Worksheet Worksheet::ofDuplicates(int planted, int count, std::mt19937& random)
{
    Worksheet sheet{tr("Find the duplicates in the rows, columns and boxes")};
    while (sheet.exercises.size() < count)
        sheet.exercises << exerciseOf(boardWithDuplicates(planted, random), tr("To find: %1").arg(planted));
    return sheet;
}

Worksheet Worksheet::ofBoards(const QList<BoardPicture>& boards)
{
    Worksheet sheet{tr("Sudoku")};
    for (const BoardPicture& picture : boards)
        sheet.exercises << exerciseOf(picture.board, picture.title);
    return sheet;
}

bool Worksheet::print(QPagedPaintDevice& device) const
{
    Page page(device);
    if (!page.painter().isActive())
        return false;
    const auto printAll = [&](BoardPicture Exercise::*side, const QString& title) {
        constexpr qreal captionHeight = 20;
        QRectF room;
        for (int index = 0; index < exercises.size(); ++index) {
            if (index % perPage == 0) {
                if (index > 0 || side == &Exercise::answer)
                    device.newPage();
                room = page.room();
                room.setTop(page.write(room, title, 13, QFont::Bold) + 12);
            }
            const QRectF place = placeOn(room, perPage, index % perPage);
            const qreal size = std::min(place.width(), place.height() - captionHeight);
            const QRectF square(place.center().x() - size / 2, place.top() + captionHeight, size, size);
            const BoardPicture& picture = exercises[index].*side;
            page.write({square.left(), place.top(), size, captionHeight - 5},
                       QString("(%1)  %2").arg(index + 1).arg(picture.title), 11);
            picture.paint(page.painter(), square);
        }
    };
    printAll(&Exercise::task, heading);
    if (withKey)
        printAll(&Exercise::answer, tr("Answer key"));
    return true;
}

} // namespace sudoku::ui
