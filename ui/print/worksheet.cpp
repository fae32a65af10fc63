#include "ui/print/worksheet.h"

#include "core/solver/generator.h"
#include "core/words/board_words.h"
#include "core/words/solver_words.h"

#include <map>

namespace sudoku::ui {

namespace {

/// Returns the first ten lines, and one that counts the rest.
QStringList shortened(const QStringList& lines)
{
    constexpr qsizetype most = 10;
    return lines.size() <= most ? lines
                                : lines.first(most) << Worksheet::tr("More: %L1").arg(lines.size() - most);
}

Worksheet::Exercise puzzleExercise(BoardPicture task, Worksheet::Content content)
{
    const Board puzzle = task.state.puzzle();
    const bool hasDoubt = task.state.hasDoubt();
    if (content.cluesOnly && !hasDoubt)
        task.state = puzzle;
    task.state.clues = puzzle; // all clues are bold, whether or not the user has locked them
    task.numbered = content.withVerdict;

    Worksheet::Exercise exercise{task, task};
    if (hasDoubt) {
        exercise.verdict = exercise.solution = BoardWords::unsure();
        exercise.objection = BoardWords::capitalised(BoardWords::doubts(task.state));
    } else if (const Solutions solutions = solve(puzzle); solutions.count == SolutionCount::Unique) {
        exercise.answer = {solutions.first, false, task.title, false};
        exercise.answer.state.clues = puzzle;
    } else {
        exercise.answer = {BoardState::locked(puzzle), true, task.title, false};
        exercise.solution = exercise.objection = SolverWords::count(solutions.count);
    }
    if (content.withVerdict) {
        exercise.verdict = BoardWords::verdict(task.state);
        exercise.findings << BoardWords::filled(task.state.board.filledCount());
        for (const Conflict& conflict : findConflicts(task.state.board))
            exercise.findings << BoardWords::conflict(conflict);
        exercise.findings = shortened(exercise.findings);
    }
    return exercise;
}

} // namespace

Worksheet Worksheet::ofNewPuzzles(Difficulty difficulty, int count, std::mt19937& random)
{
    Worksheet worksheet{tr("Fill in the digits 1 to 9, once in each row, column and box")};
    while (worksheet.exercises.size() < count)
        worksheet.exercises << puzzleExercise({newPuzzle(difficulty, random)}, {});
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

Worksheet Worksheet::ofBoards(const QList<BoardPicture>& boards, Content content)
{
    Worksheet worksheet{tr("Sudoku")};
    std::map<Board::Values, qsizetype> numbers;
    for (const BoardPicture& picture : boards) {
        Exercise& exercise = worksheet.exercises.emplace_back(puzzleExercise(picture, content));
        const auto [first, isNew] =
            numbers.emplace(picture.state.puzzle().values(), worksheet.exercises.size());
        if (!isNew && exercise.objection.isEmpty())
            exercise.objection = tr("The same puzzle as (%1)").arg(first->second);
    }
    return worksheet;
}

Worksheet Worksheet::key(int answersPerPage) const
{
    Worksheet key = *this;
    key.heading = tr("Answers: %1").arg(heading);
    key.perPage = answersPerPage;
    key.withAnswers = key.withNameLine = false;
    for (Exercise& exercise : key.exercises)
        exercise = {.task = exercise.answer, .remark = QString(), .verdict = exercise.solution};
    return key;
}

QStringList Worksheet::objections() const
{
    QStringList lines;
    for (qsizetype index = 0; index < exercises.size(); ++index) {
        if (const Exercise& exercise = exercises[index]; !exercise.objection.isEmpty())
            lines << QString("(%1) %2").arg(index + 1).arg(exercise.task.title.left(60)).trimmed() + ": "
                         + exercise.objection;
    }
    return shortened(lines);
}

} // namespace sudoku::ui
