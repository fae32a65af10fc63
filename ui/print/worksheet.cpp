#include "ui/print/worksheet.h"

#include "core/solver/generator.h"
#include "core/words/board_words.h"
#include "core/words/solver_words.h"
#include "ui/model/row_facts.h"

#include <QPagedPaintDevice>

#include <cmath>
#include <map>

namespace sudoku::ui {

namespace {

Worksheet::Exercise puzzleExercise(BoardPicture task)
{
    task.marked = false;
    if (task.state.hasDoubt())
        return {task, task, QString(), BoardWords::unsure(),
                BoardWords::capitalised(BoardWords::doubts(task.state))};
    const Board puzzle = task.state.puzzle();
    task.numbered = verdictOf(puzzle) == Verdict::Conflict; // so that its duplicates can be named
    // The pupil gets only the clues, without the entries and notes that were added to them.
    if (task.state.board != puzzle)
        task.state = BoardState::locked(puzzle);
    const Solutions solutions = solve(puzzle);
    if (solutions.count != SolutionCount::Unique) {
        const QString count = SolverWords::count(solutions.count);
        return {task, {puzzle, true, task.title, task.numbered}, QString(), count, count};
    }
    BoardState solved(solutions.first);
    solved.clues = puzzle;
    return {task, {solved, false, task.title, false}};
}

/// Where the board in place `index` of a page goes, with its caption above it.
QRectF placeOn(const QRectF& room, int perPage, int index)
{
    const qreal gap = perPage > 6 ? 18 : 28;
    const bool isWide = room.width() > room.height();
    const int shortSide = static_cast<int>(std::sqrt(perPage));
    const int columns = isWide ? perPage / shortSide : shortSide;
    const int rows = perPage / columns;
    const QSizeF slot((room.width() + gap) / columns, (room.height() + gap) / rows);
    const int row = index / columns;
    return {room.topLeft() + QPointF(index % columns * slot.width(), row * slot.height()),
            slot - QSizeF(gap, gap)};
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
    // The answers are drawn four at a time, so that a longer worksheet starts as a shorter one does.
    std::array plan{0, 0, 1, 1};
    while (worksheet.exercises.size() < count) {
        const std::size_t place = worksheet.exercises.size() % plan.size();
        if (place == 0)
            std::ranges::shuffle(plan, random);
        const int planted = plan[place];
        const Board board = boardWithDuplicates(planted, random);
        worksheet.exercises.append({{board, false},
                                    {board, true},
                                    tr("Valid or not?"),
                                    planted == 0 ? tr("Valid") : tr("Not valid")});
    }
    return worksheet;
}

Worksheet Worksheet::ofBoards(const QList<BoardPicture>& boards)
{
    Worksheet worksheet{tr("Sudoku")};
    std::map<Board::Values, qsizetype> numbers;
    for (const BoardPicture& picture : boards) {
        Exercise& exercise = worksheet.exercises.emplace_back(puzzleExercise(picture));
        const auto [first, isNew] =
            numbers.emplace(picture.state.puzzle().values(), worksheet.exercises.size());
        if (!isNew && exercise.objection.isEmpty())
            exercise.objection = tr("The same puzzle as (%1)").arg(first->second);
    }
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

void Worksheet::paintPage(Page& page, qsizetype first, int count, bool showsAnswers) const
{
    QRectF room = page.room();
    room.setTop(page.write(room, showsAnswers ? tr("Answers: %1").arg(heading) : heading, 14, QFont::Bold)
                + 8);
    if (withNameLine && !showsAnswers)
        room.setTop(page.writeBlanks(room, tr("Name"), tr("Date")) + 14);

    // A caption has one line whatever its title, so that all grids are of one size.
    const int captionSize = count > 6 ? 8 : 11;
    const qreal above = captionSize * 1.6;
    for (int place = 0; place < count && first + place < exercises.size(); ++place) {
        const Exercise& exercise = exercises[first + place];
        const QRectF slot = placeOn(room, count, place);
        const qreal side = std::min(slot.width(), slot.height() - above);
        const QRectF caption(slot.center().x() - side / 2, slot.top() + (slot.height() - above - side) / 4,
                             side, above);
        QString aside = showsAnswers ? exercise.solution : QString();
        if (withCaptions && !showsAnswers)
            aside = exercise.remark ? *exercise.remark
                                    : RowWords::difficulty(gradeOf(exercise.task.state.puzzle()));
        page.writeCaption(caption,
                          QString("(%1)  ").arg(first + place + 1)
                              + (withCaptions ? exercise.task.title : QString()),
                          aside, captionSize);
        (showsAnswers ? exercise.answer : exercise.task)
            .paint(page.painter(), {caption.left(), caption.bottom(), side, side});
    }
}

PrintJob Worksheet::jobFor(Part part) const
{
    return [this, part](QPagedPaintDevice& device, const Progress& progress) {
        const int answersPerPage = part == Part::Key ? 6 : 12;
        const auto pagesAt = [&](int count) { return (exercises.size() + count - 1) / count; };
        const qsizetype taskPages = part == Part::Key ? 0 : pagesAt(perPage);
        const qsizetype pageCount = taskPages + (part == Part::Tasks ? 0 : pagesAt(answersPerPage));
        Page page(device);
        for (qsizetype number = 0; number < pageCount; ++number) {
            if (!page.painter().isActive() || !progress(number, pageCount))
                return false;
            if (number > 0)
                device.newPage();
            page.writeFooter(QString::number(number + 1));
            if (number < taskPages)
                paintPage(page, number * perPage, perPage, false);
            else
                paintPage(page, (number - taskPages) * answersPerPage, answersPerPage, true);
        }
        return true;
    };
}

QImage Worksheet::firstPage(int height) const
{
    // The page is painted at twice the size of its points, and then made smaller, so that thin lines stay.
    constexpr int resolution = 144;
    QImage image(usualPaper().sizePixels(resolution), QImage::Format_RGB32);
    image.setDotsPerMeterX(qRound(resolution / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    image.fill(Qt::white);
    Page page(image);
    paintPage(page, 0, perPage, false);
    page.painter().end();
    return image.scaledToHeight(height, Qt::SmoothTransformation);
}

} // namespace sudoku::ui
