#include "ui/model/outcome.h"

#include "core/words/mark_words.h"
#include "core/words/solver_words.h"

namespace sudoku::ui {

namespace {

/// The value that stands as far after `to` as `value` does after `from`.
template <typename To, typename From>
constexpr To counterpart(From value, From from, To to)
{
    return static_cast<To>(static_cast<int>(value) - static_cast<int>(from) + static_cast<int>(to));
}

static_assert(counterpart(Verdict::Solved, Verdict::Conflict, Outcome::Conflict) == Outcome::Solved);
static_assert(counterpart(Mark::Right, Mark::Other, Outcome::Other) == Outcome::Right);
static_assert(counterpart(Difficulty::Hard, Difficulty::Easy, Grade::Easy) == Grade::Hard);

} // namespace

Outcome outcomeOf(std::optional<Verdict> verdict)
{
    return verdict ? counterpart(*verdict, Verdict::Conflict, Outcome::Conflict) : Outcome::Unreadable;
}

Outcome outcomeOf(const Board& answer, const Assignment& assignment)
{
    return counterpart(markingOf(answer, assignment.puzzle).mark, Mark::Other, Outcome::Other);
}

Grade gradeOf(const Board& puzzle)
{
    const SolutionCount count = solve(puzzle).count;
    if (count != SolutionCount::Unique)
        return count == SolutionCount::None ? Grade::NoSolution : Grade::Several;
    return puzzle.filledCount() == cellCount
               ? Grade::Full
               : counterpart(difficultyOf(puzzle), Difficulty::Easy, Grade::Easy);
}

QString OutcomeWords::name(Outcome outcome)
{
    if (outcome == Outcome::Unreadable)
        return tr("Unreadable");
    if (outcome >= Outcome::Other)
        return MarkWords::name(counterpart(outcome, Outcome::Other, Mark::Other));
    return std::array{tr("With duplicates"), tr("Unfinished, no duplicates"),
                      tr("Solved")}[static_cast<std::size_t>(outcome)];
}

QString OutcomeWords::solutions(Grade grade)
{
    return std::array{QString(), tr("None"), tr("Several"),
                      tr("One")}[static_cast<std::size_t>(std::min(grade, Grade::Full))];
}

QString OutcomeWords::difficulty(Grade grade)
{
    return grade < Grade::Easy ? QString()
                               : SolverWords::difficulty(counterpart(grade, Grade::Easy, Difficulty::Easy));
}

} // namespace sudoku::ui
