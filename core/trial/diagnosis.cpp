#include "core/trial/diagnosis.h"

#include <algorithm>

namespace sudoku {

namespace {

using Answers = std::vector<TrialAnswer>;

/// Fewer boards than this could be wrong by chance.
constexpr std::ptrdiff_t fewestForAPattern = 3;

/// One number at the places `first` and `second` of a unit.
struct Repeat {
    Unit unit;
    int first = 0;
    int second = 0;
};

int countOf(const TrialBoard& board, Unit unit, int number, int places = 9)
{
    const auto cells = unit.cells();
    return static_cast<int>(std::count_if(cells.begin(), cells.begin() + places,
                                          [&](Cell cell) { return board.at(cell) == number; }));
}

std::vector<Repeat> repeatsOf(const TrialBoard& board)
{
    std::vector<Repeat> repeats;
    for (const Unit unit : allUnits) {
        const auto cells = unit.cells();
        for (int second = 1; second < 9; ++second) {
            for (int first = 0; first < second; ++first) {
                if (board.at(cells[first]) != 0 && board.at(cells[first]) == board.at(cells[second]))
                    repeats.push_back({unit, first, second});
            }
        }
    }
    return repeats;
}

bool overlooks(const Pattern& pattern, const TrialBoard& board, const Repeat& repeat)
{
    const Cell a = repeat.unit.cells()[repeat.first];
    const Cell b = repeat.unit.cells()[repeat.second];
    const bool isOfKind = repeat.unit.kind == pattern.unit.kind;
    switch (pattern.kind) {
    case Pattern::MissesKind:
        return isOfKind;
    case Pattern::MissesUnit:
        return repeat.unit == pattern.unit;
    case Pattern::IgnoresDigit:
        return board.at(a) == pattern.number;
    case Pattern::IgnoresCells:
        return pattern.unit.contains(a) || pattern.unit.contains(b);
    case Pattern::IgnoresCell:
        return a == pattern.cell || b == pattern.cell;
    case Pattern::SkipsFirst:
        return isOfKind && repeat.first == 0;
    case Pattern::SkipsLast:
        return isOfKind && repeat.second == 8;
    case Pattern::OnlyNeighbours:
        return repeat.second > repeat.first + 1;
    case Pattern::OnlyFirstCell:
        return repeat.first > 0;
    case Pattern::OnlyThrice:
        return countOf(board, repeat.unit, board.at(a)) == 2;
    case Pattern::StopsAtEmpty:
        return countOf(board, repeat.unit, 0, repeat.second) > 0;
    case Pattern::OnlyTwice:
        return countOf(board, repeat.unit, board.at(a)) > 2;
    default:
        return false;
    }
}

/// Lists the patterns that can hide a duplicate or a number out of range. In a tie, the earlier is named.
std::vector<Pattern> blindSpots()
{
    std::vector<Pattern> patterns;
    for (const Pattern::Kind kind : {Pattern::MissesKind, Pattern::SkipsLast, Pattern::SkipsFirst}) {
        for (const UnitKind unit : {UnitKind::Row, UnitKind::Column, UnitKind::Box})
            patterns.push_back({kind, {unit}});
    }
    for (const Unit unit : allUnits) {
        patterns.push_back({Pattern::MissesUnit, unit});
        // A loop that starts late or stops early leaves out a line at the edge.
        if (unit.kind != UnitKind::Box && unit.index % 8 == 0)
            patterns.push_back({Pattern::IgnoresCells, unit});
    }
    for (const Digit digit : allDigits)
        patterns.push_back({Pattern::IgnoresDigit, {}, digit.value()});
    for (const int number : {0, 10, -1})
        patterns.push_back({Pattern::AcceptsNumber, {}, number});
    patterns.insert(patterns.end(), {{Pattern::OnlyNeighbours},
                                     {Pattern::OnlyFirstCell},
                                     {Pattern::OnlyThrice},
                                     {Pattern::AnyKindWillDo},
                                     {Pattern::StopsAtEmpty},
                                     {Pattern::OnlyTwice}});
    for (const Cell cell : allCells)
        patterns.push_back({Pattern::IgnoresCell, {}, 0, cell});
    return patterns;
}

/// A board that deserves a no, with all that is wrong with it.
struct Faulty {
    const TrialAnswer* answer;
    std::vector<Repeat> repeats;
    std::vector<int> strays; ///< the numbers out of range

    bool breaksEveryKind() const
    {
        return std::ranges::all_of(
            std::array{UnitKind::Row, UnitKind::Column, UnitKind::Box}, [this](UnitKind kind) {
                return std::ranges::any_of(repeats,
                                           [kind](const Repeat& repeat) { return repeat.unit.kind == kind; });
            });
    }

    bool isHiddenBy(const std::vector<Pattern>& patterns) const
    {
        const auto isOverlooked = [&](const Repeat& repeat) {
            return std::ranges::any_of(patterns, [&](const Pattern& pattern) {
                return pattern.kind == Pattern::AnyKindWillDo ? !breaksEveryKind()
                                                              : overlooks(pattern, answer->board, repeat);
            });
        };
        const auto isAccepted = [&](int number) {
            return std::ranges::count(patterns, Pattern{Pattern::AcceptsNumber, {}, number}) > 0;
        };
        return std::ranges::all_of(repeats, isOverlooked) && std::ranges::all_of(strays, isAccepted);
    }
};

/// Counts the boards that the patterns together would miss. Returns -1 if the validator caught one.
std::ptrdiff_t missesExplainedBy(const std::vector<Pattern>& patterns, const std::vector<Faulty>& boards)
{
    std::ptrdiff_t count = 0;
    for (const Faulty& board : boards) {
        if (!board.isHiddenBy(patterns))
            continue;
        if (!board.answer->given)
            return -1;
        ++count;
    }
    return count;
}

/// The kind of unit that alone would have revealed each board that was missed, if there is one.
std::vector<Pattern> kindOfAllMisses(const std::vector<Faulty>& boards)
{
    for (const UnitKind kind : {UnitKind::Row, UnitKind::Column, UnitKind::Box}) {
        if (std::ranges::all_of(boards, [&](const Faulty& board) {
                return !board.answer->given || board.isHiddenBy({{Pattern::MissesKind, {kind}}});
            }))
            return {{Pattern::MissesSome, {kind}}};
    }
    return {};
}

/// Greedily takes the candidates that explain most. Returns none unless they explain all the misses.
std::vector<Pattern> explanation(const std::vector<Faulty>& boards, std::ptrdiff_t misses,
                                 const std::vector<Pattern>& candidates)
{
    std::vector<Pattern> named;
    for (std::ptrdiff_t explained = 0; explained < misses;) {
        std::vector<Pattern> best;
        std::ptrdiff_t most = explained + fewestForAPattern - 1;
        for (const Pattern& pattern : candidates) {
            std::vector<Pattern> more = named;
            more.push_back(pattern);
            // Enough single cells can be made to fit any misses at all.
            const bool isAllowed = pattern.kind != Pattern::IgnoresCell || named.empty();
            if (const std::ptrdiff_t count = isAllowed ? missesExplainedBy(more, boards) : -1; count > most) {
                most = count;
                best = more;
            }
        }
        if (best.empty())
            return {};
        named = best;
        explained = most;
    }
    return named;
}

std::vector<Pattern> patternsOfMisses(TrialQuestion question, const Answers& answers)
{
    std::vector<Faulty> boards;
    for (const TrialAnswer& answer : answers) {
        if (answer.board.answer)
            continue;
        boards.push_back({&answer, repeatsOf(answer.board)});
        std::ranges::copy_if(answer.board.numbers, std::back_inserter(boards.back().strays), [&](int number) {
            return number > 9 || number < (question == TrialQuestion::Solved ? 1 : 0);
        });
    }
    const auto misses =
        std::ranges::count_if(boards, [](const Faulty& board) { return board.answer->given; });
    std::vector<Pattern> wholeUnits = blindSpots();
    std::erase_if(wholeUnits, [](const Pattern& pattern) {
        return pattern.kind != Pattern::MissesKind && pattern.kind != Pattern::MissesUnit;
    });
    for (const std::vector<Pattern>& candidates : {wholeUnits, blindSpots()}) {
        if (std::vector<Pattern> named = explanation(boards, misses, candidates); !named.empty())
            return named;
    }
    return misses < fewestForAPattern ? std::vector<Pattern>() : kindOfAllMisses(boards);
}

/// Whether the validator accepts every full board whose sums are all 45, and refuses several on which a row,
/// a column and a box sum to more.
bool seemsToSum(const Answers& answers)
{
    std::ptrdiff_t fooled = 0;
    std::ptrdiff_t caught = 0;
    for (const TrialAnswer& answer : answers) {
        const TrialBoard& board = answer.board;
        if (board.answer || board.filledCount() < cellCount)
            continue;
        const auto tooLarge =
            std::ranges::count_if(allUnits, [&](Unit unit) { return board.sumOf(unit) > 45; });
        if (board.sumsAre45() && !repeatsOf(board).empty() && board.board()) {
            if (!answer.given)
                return false;
            ++fooled;
        } else if (tooLarge == 3 && !answer.given) {
            ++caught;
        }
    }
    return fooled >= fewestForAPattern && caught >= fewestForAPattern;
}

} // namespace

std::vector<Pattern> diagnose(TrialQuestion question, const std::vector<TrialAnswer>& answers)
{
    const auto count = [&](bool right, bool given) {
        return std::ranges::count_if(answers, [&](const TrialAnswer& answer) {
            return answer.board.answer == right && answer.given == given;
        });
    };
    const auto misses = count(false, true);
    const auto alarms = count(true, false);
    if (count(true, true) + alarms < fewestForAPattern || count(false, false) + misses < fewestForAPattern)
        return {};
    if (count(false, false) + alarms == 0)
        return {{Pattern::AlwaysYes}};
    if (count(true, true) + misses == 0)
        return {{Pattern::AlwaysNo}};
    if (misses + alarms == std::ssize(answers))
        return {{Pattern::Inverted}};

    std::vector<Pattern> patterns = patternsOfMisses(question, answers);
    if (patterns.empty() && seemsToSum(answers))
        patterns.push_back({Pattern::Sums});
    if (const std::optional<Pattern> alarm = patternOfAlarms(answers))
        patterns.push_back(*alarm);
    return patterns;
}

} // namespace sudoku
