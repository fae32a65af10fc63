#include "ui/model/row_facts.h"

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
static_assert(counterpart(Mark::Right, Mark::Unsure, Outcome::Unsure) == Outcome::Right);
static_assert(counterpart(Difficulty::Hard, Difficulty::Easy, Grade::Easy) == Grade::Hard);

} // namespace

Outcome outcomeOf(std::optional<Verdict> verdict)
{
    return verdict ? counterpart(*verdict, Verdict::Conflict, Outcome::Conflict) : Outcome::Unreadable;
}

Outcome outcomeOf(Mark mark)
{
    return counterpart(mark, Mark::Unsure, Outcome::Unsure);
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

bool RowFacts::has(const Trait& trait) const
{
    const auto* flag = std::get_if<Flag>(&trait);
    if (!flag)
        return trait == Trait(outcome) || trait == Trait(grade);
    const bool needsLook =
        hasWarning || isDisputed || outcome == Outcome::Other || outcome == Outcome::Unreadable;
    return std::array{grade >= Grade::Full, hasWarning, hasDoubts, isRepeat,
                      needsLook}[static_cast<std::size_t>(*flag)];
}

QString RowWords::name(const Trait& trait)
{
    if (const auto* flag = std::get_if<Flag>(&trait))
        return std::array{SolverWords::count(SolutionCount::Unique), tr("With a warning"),
                          tr("With doubtful cells"), tr("Repeated"),
                          tr("Needs a look")}[static_cast<std::size_t>(*flag)];
    if (const auto* grade = std::get_if<Grade>(&trait))
        return *grade >= Grade::Easy ? difficulty(*grade)
                                     : SolverWords::count(*grade == Grade::Several ? SolutionCount::Multiple
                                                                                   : SolutionCount::None);
    const Outcome outcome = std::get<Outcome>(trait);
    if (outcome == Outcome::Unreadable)
        return tr("Unreadable");
    if (outcome >= Outcome::Unsure)
        return MarkWords::name(counterpart(outcome, Outcome::Unsure, Mark::Unsure));
    return std::array{tr("With duplicates"), tr("Unfinished, no duplicates"),
                      tr("Solved")}[static_cast<std::size_t>(outcome)];
}

QString RowWords::solutions(Grade grade)
{
    return std::array{QString(), tr("None"), tr("Several"),
                      tr("One")}[static_cast<std::size_t>(std::min(grade, Grade::Full))];
}

QString RowWords::difficulty(Grade grade)
{
    return grade < Grade::Easy ? QString()
                               : SolverWords::difficulty(counterpart(grade, Grade::Easy, Difficulty::Easy));
}

} // namespace sudoku::ui
