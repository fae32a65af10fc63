#include "ui/print/worksheet.h"

#include "core/solver/generator.h"
#include "core/words/solver_words.h"
#include "ui/model/outcome.h"
#include "ui/print/page.h"

#include <QPagedPaintDevice>

namespace sudoku::ui {

namespace {

constexpr int captionSize = 11;

Worksheet::Exercise puzzleExercise(BoardPicture task)
{
    task.marked = false;
    const Board puzzle = task.state.puzzle();
    // The pupil gets only the clues, without the entries and notes that were added to them.
    if (task.state.board != puzzle)
        task.state = BoardState::locked(puzzle);
    const Solutions solutions = solve(puzzle);
    if (solutions.count != SolutionCount::Unique) {
        const QString count = SolverWords::count(solutions.count);
        return {.task = task, .answer = {puzzle, true, task.title}, .solution = count, .objection = count};
    }
    BoardState solved(solutions.first);
    solved.clues = puzzle;
    return {task, {solved, false, task.title}, OutcomeWords::difficulty(gradeOf(puzzle))};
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

struct Captioned {
    QString caption;
    const BoardPicture* picture;
};

/// All boards of a page are of one size, which leaves room for the longest caption.
void printBoards(Page& page, const QRectF& room, int perPage, const QList<Captioned>& boards)
{
    const QSizeF slot = placeOn(room, perPage, 0).size();
    const qreal narrowest = std::min(slot.width(), slot.height() * 0.7);
    const auto tallestAt = [&](int size) {
        qreal height = 0;
        for (const Captioned& board : boards)
            height = std::max(height, page.heightOf(board.caption, narrowest, size));
        return height + 5;
    };
    int size = captionSize;
    while (size > 4 && tallestAt(size) > slot.height() * 0.3)
        --size;
    const qreal above = tallestAt(size);
    const qreal side = std::min(slot.width(), slot.height() - above);
    for (int index = 0; const Captioned& board : boards) {
        const QRectF place = placeOn(room, perPage, index++);
        const QRectF square(place.center().x() - side / 2, place.top() + above, side, side);
        const qreal width = std::max(side, narrowest);
        const qreal height = page.heightOf(board.caption, width, size) + 5;
        page.write({square.left(), square.top() - height, width, height}, board.caption, size);
        board.picture->paint(page.painter(), square);
    }
}

} // namespace

Worksheet Worksheet::ofNewPuzzles(Difficulty difficulty, int count, std::mt19937& random)
{
    Worksheet worksheet{tr("Fill in the digits 1 to 9, once in each row, column and box")};
    while (worksheet.exercises.size() < count)
        worksheet.exercises << puzzleExercise({newPuzzle(difficulty, random)});
    return worksheet;
}

Worksheet Worksheet::ofDuplicates(int planted, int count, std::mt19937& random)
{
    Worksheet worksheet{tr("Find the duplicates in the rows, columns and boxes")};
    while (worksheet.exercises.size() < count) {
        const Board board = boardWithDuplicates(planted, random);
        worksheet.exercises.append({{board, false}, {board, true}, tr("To find: %1").arg(planted)});
    }
    return worksheet;
}

Worksheet Worksheet::ofValidOrNot(int count, std::mt19937& random)
{
    Worksheet worksheet{tr("Valid or not? A board is valid if no row, column or box has a digit twice")};
    for (int planted = static_cast<int>(random() % 2); worksheet.exercises.size() < count;
         planted = 1 - planted) {
        const Board board = boardWithDuplicates(planted, random);
        worksheet.exercises.append({{board, false},
                                    {board, true},
                                    tr("Valid or not?"),
                                    planted == 0 ? tr("Valid") : tr("Not valid")});
    }
    std::shuffle(worksheet.exercises.begin(), worksheet.exercises.end(), random);
    return worksheet;
}

Worksheet Worksheet::ofBoards(const QList<BoardPicture>& boards)
{
    Worksheet worksheet{tr("Sudoku")};
    for (const BoardPicture& picture : boards)
        worksheet.exercises << puzzleExercise(picture);
    return worksheet;
}

QStringList Worksheet::objections() const
{
    QStringList lines;
    for (qsizetype index = 0; index < exercises.size(); ++index) {
        if (const Exercise& exercise = exercises[index]; !exercise.objection.isEmpty())
            lines << QString("(%1) %2").arg(index + 1).arg(exercise.task.title.left(60)).trimmed() + ": "
                         + exercise.objection;
    }
    return lines;
}

bool Worksheet::print(QPagedPaintDevice& device) const
{
    Page page(device);
    if (!page.painter().isActive())
        return false;
    const auto captioned = [&](qsizetype index, bool isKey) {
        const Exercise& exercise = exercises[index];
        QStringList words = withCaptions
                                ? QStringList{exercise.task.title, isKey ? QString() : exercise.remark}
                                : QStringList();
        if (isKey)
            words << exercise.solution;
        words.removeAll({});
        return Captioned{QString("(%1)  ").arg(index + 1) + words.join("  ·  "),
                         isKey ? &exercise.answer : &exercise.task};
    };
    const qsizetype taskPages = (exercises.size() + perPage - 1) / perPage;
    const qsizetype pageCount = withKey ? 2 * taskPages : taskPages;
    for (qsizetype number = 0; number < pageCount; ++number) {
        if (number > 0)
            device.newPage();
        const bool isKey = number >= taskPages;
        QRectF room = page.room();
        page.writeFooter(QString("%1 / %2").arg(number + 1).arg(pageCount));
        room.setTop(page.write(room, isKey ? tr("Answer key") : heading, 14, QFont::Bold) + 8);
        if (withNameLine && !isKey)
            room.setTop(page.writeBlanks(room, tr("Name"), tr("Date")) + 14);
        QList<Captioned> boards;
        for (qsizetype index = number % taskPages * perPage;
             index < exercises.size() && boards.size() < perPage; ++index)
            boards << captioned(index, isKey);
        printBoards(page, room, perPage, boards);
    }
    return true;
}

} // namespace sudoku::ui
