#include "ui/model/row_facts.h"

#include "core/words/board_words.h"
#include "core/words/mark_words.h"
#include "core/words/solver_words.h"

namespace sudoku::ui {

Grade gradeOf(const Board& puzzle)
{
    const SolutionCount count = solve(puzzle).count;
    if (count != SolutionCount::Unique)
        return count == SolutionCount::None ? Grade::NoSolution : Grade::Several;
    if (puzzle.filledCount() == cellCount)
        return Grade::Full;
    return std::array{Grade::Easy, Grade::Medium,
                      Grade::Hard}[static_cast<std::size_t>(difficultyOf(puzzle))];
}

QList<Filter> RowWords::filters(bool isMarking, bool isLong)
{
    const auto verdict = [](Verdict which) { return [which](const RowFacts& row) { return row.is(which); }; };
    const auto grade = [](Grade which) {
        return [which](const RowFacts& row) { return row.grade == which; };
    };
    const Filter unreadable{tr("Unreadable"), std::not_fn(&RowFacts::isBoard)};
    QList<Filter> all{
        {.name = tr("All boards"), .holds = [](const RowFacts&) { return true; }, .isUsual = true}};
    if (isMarking) {
        const auto needsLook = [](const RowFacts& row) {
            return row.hasWarning || row.isDisputed || row.mark == Mark::Other || !row.isBoard;
        };
        all.append({tr("Needs a look"), needsLook, true});
        for (const Mark mark : {Mark::Right, Mark::Unfinished, Mark::Blank, Mark::Wrong, Mark::Altered,
                                Mark::Other, Mark::Unsure})
            all.append({MarkWords::name(mark), [mark](const RowFacts& row) { return row.mark == mark; },
                        mark == Mark::Right});
        return all << unreadable;
    }
    all += {{tr("With duplicates"), verdict(Verdict::Conflict), true},
            {tr("Unfinished, no duplicates"), verdict(Verdict::Incomplete), false, true},
            {tr("Solved"), verdict(Verdict::Solved)},
            {BoardWords::unsure(), &RowFacts::isUnsure},
            unreadable};
    if (!isLong) {
        all += {{SolverWords::count(SolutionCount::Unique),
                 [](const RowFacts& row) { return row.grade >= Grade::Full; }, true, true},
                {SolverWords::count(SolutionCount::Multiple), grade(Grade::Several)},
                {SolverWords::count(SolutionCount::None), grade(Grade::NoSolution)},
                {difficulty(Grade::Easy), grade(Grade::Easy), true, true},
                {difficulty(Grade::Medium), grade(Grade::Medium), false, true},
                {difficulty(Grade::Hard), grade(Grade::Hard), false, true},
                {tr("Repeated"), &RowFacts::isRepeat, true}};
    }
    return all << Filter{tr("With a warning"), &RowFacts::hasWarning, isLong};
}

QString RowWords::solutions(Grade grade)
{
    return std::array{QString(), tr("None"), tr("Several"),
                      tr("One")}[static_cast<std::size_t>(std::min(grade, Grade::Full))];
}

QString RowWords::difficulty(Grade grade)
{
    const int level = static_cast<int>(grade) - static_cast<int>(Grade::Easy);
    return level < 0 ? QString() : SolverWords::difficulty(static_cast<Difficulty>(level));
}

} // namespace sudoku::ui
