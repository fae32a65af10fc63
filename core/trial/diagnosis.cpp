#include "core/trial/diagnosis.h"

#include "core/solver/solver.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <set>

namespace sudoku {

namespace {

using Answers = std::vector<TrialAnswer>;

/// Fewer boards than this could be wrong by chance.
constexpr std::ptrdiff_t fewestForAPattern = 3;

constexpr std::array unitKinds{UnitKind::Row, UnitKind::Column, UnitKind::Box};

/// One number at the places `first` and `second` of a unit.
struct Repeat {
    Unit unit;
    int first = 0;
    int second = 0;
    int number = 0;
    std::ptrdiff_t times = 0;       ///< how often the unit has the number
    bool followsEmpty = false;      ///< some cell before `second` is empty
    bool everyKindIsBroken = false; ///< the board has repeats in a row, in a column and in a box

    Cell a() const { return unit.cells()[first]; }
    Cell b() const { return unit.cells()[second]; }
};

std::vector<Repeat> repeatsOf(const TrialBoard& board)
{
    std::vector<Repeat> repeats;
    for (const Unit unit : allUnits) {
        std::array<int, 9> numbers{};
        std::ranges::transform(unit.cells(), numbers.begin(), [&](Cell cell) { return board.at(cell); });
        const auto firstEmpty = std::ranges::find(numbers, 0) - numbers.begin();
        for (int second = 1; second < 9; ++second) {
            for (int first = 0; first < second; ++first) {
                if (const int number = numbers[first]; number != 0 && number == numbers[second])
                    repeats.push_back({unit, first, second, number, std::ranges::count(numbers, number),
                                       firstEmpty < second});
            }
        }
    }
    std::set<UnitKind> broken;
    for (const Repeat& repeat : repeats)
        broken.insert(repeat.unit.kind);
    for (Repeat& repeat : repeats)
        repeat.everyKindIsBroken = broken.size() == unitKinds.size();
    return repeats;
}

/// A pattern that makes a validator say yes to a board that deserves a no.
struct BlindSpot {
    Pattern pattern;
    std::function<bool(Repeat)> overlooks = [](Repeat) { return false; };
};

BlindSpot missing(UnitKind kind)
{
    return {{Pattern::MissesKind, {kind}}, [=](Repeat repeat) { return repeat.unit.kind == kind; }};
}

/// In a tie, the earlier is named.
std::vector<BlindSpot> blindSpots()
{
    std::vector<BlindSpot> spots;
    const auto add = [&](Pattern pattern, auto overlooks) { spots.push_back({pattern, overlooks}); };
    std::ranges::transform(unitKinds, std::back_inserter(spots), missing);
    for (const UnitKind kind : unitKinds)
        add({Pattern::SkipsLast, {kind}}, [=](Repeat r) { return r.unit.kind == kind && r.second == 8; });
    for (const UnitKind kind : unitKinds)
        add({Pattern::SkipsFirst, {kind}}, [=](Repeat r) { return r.unit.kind == kind && r.first == 0; });
    for (const Unit unit : allUnits) {
        add({Pattern::MissesUnit, unit}, [=](Repeat r) { return r.unit == unit; });
        // A loop that starts late or stops early leaves out a line at the edge.
        if (unit.kind != UnitKind::Box && unit.index % 8 == 0)
            add({Pattern::IgnoresCells, unit},
                [=](Repeat r) { return unit.contains(r.a()) || unit.contains(r.b()); });
    }
    for (int digit = 1; digit <= 9; ++digit)
        add({Pattern::IgnoresDigit, {}, digit}, [=](Repeat r) { return r.number == digit; });
    for (const int number : {0, 10, -1})
        spots.push_back({{Pattern::AcceptsNumber, {}, number}});
    add({Pattern::OnlyNeighbours}, [](Repeat r) { return r.second > r.first + 1; });
    add({Pattern::OnlyFirstCell}, [](Repeat r) { return r.first > 0; });
    add({Pattern::OnlyThrice}, [](Repeat r) { return r.times == 2; });
    add({Pattern::AnyKindWillDo}, [](Repeat r) { return !r.everyKindIsBroken; });
    add({Pattern::StopsAtEmpty}, [](Repeat r) { return r.followsEmpty; });
    add({Pattern::OnlyTwice}, [](Repeat r) { return r.times > 2; });
    for (const Cell cell : allCells)
        add({Pattern::IgnoresCell, {}, 0, cell}, [=](Repeat r) { return r.a() == cell || r.b() == cell; });
    return spots;
}

/// A board that deserves a no, with all that is wrong with it.
struct Faulty {
    bool isMissed = false;
    std::vector<Repeat> repeats;
    std::vector<int> strays; ///< the numbers out of range

    bool isHiddenBy(const std::vector<BlindSpot>& spots) const
    {
        const auto isOverlooked = [&](const Repeat& repeat) {
            return std::ranges::any_of(spots, [&](const BlindSpot& spot) { return spot.overlooks(repeat); });
        };
        const auto isAccepted = [&](int number) {
            return std::ranges::count(spots, Pattern{Pattern::AcceptsNumber, {}, number}, &BlindSpot::pattern)
                   > 0;
        };
        return std::ranges::all_of(repeats, isOverlooked) && std::ranges::all_of(strays, isAccepted);
    }
};

/// Counts the boards that the blind spots together would miss. Returns -1 if the validator caught one.
std::ptrdiff_t missesExplainedBy(const std::vector<BlindSpot>& spots, const std::vector<Faulty>& boards)
{
    std::ptrdiff_t count = 0;
    for (const Faulty& board : boards) {
        if (!board.isHiddenBy(spots))
            continue;
        if (!board.isMissed)
            return -1;
        ++count;
    }
    return count;
}

/// Greedily takes the candidates that explain most. Returns none unless they explain all the misses.
std::vector<Pattern> explanation(const std::vector<Faulty>& boards, const std::vector<BlindSpot>& candidates)
{
    std::vector<BlindSpot> taken;
    std::vector<Pattern> named;
    while (missesExplainedBy(taken, boards) < std::ranges::count_if(boards, &Faulty::isMissed)) {
        const auto explainedWith = [&](const BlindSpot& spot) {
            std::vector<BlindSpot> more = taken;
            more.push_back(spot);
            // Enough single cells can be made to fit any misses at all.
            return spot.pattern.kind == Pattern::IgnoresCell && !taken.empty()
                       ? -1
                       : missesExplainedBy(more, boards);
        };
        const BlindSpot& best = *std::ranges::max_element(candidates, {}, explainedWith);
        if (explainedWith(best) < missesExplainedBy(taken, boards) + fewestForAPattern)
            return {};
        taken.push_back(best);
        named.push_back(best.pattern);
    }
    return named;
}

std::vector<Pattern> patternsOfMisses(TrialQuestion question, const Answers& answers)
{
    std::vector<Faulty> boards;
    for (const auto& [board, given] : answers) {
        if (board.answer)
            continue;
        boards.push_back({given, repeatsOf(board)});
        std::ranges::copy_if(board.numbers, std::back_inserter(boards.back().strays), [&](int number) {
            return number > 9 || number < (question == TrialQuestion::Solved ? 1 : 0);
        });
    }
    if (std::ranges::count_if(boards, &Faulty::isMissed) < fewestForAPattern)
        return {};
    std::vector<BlindSpot> wholeUnits = blindSpots();
    std::erase_if(wholeUnits, [](const BlindSpot& spot) {
        return spot.pattern.kind != Pattern::MissesKind && spot.pattern.kind != Pattern::MissesUnit;
    });
    for (const std::vector<BlindSpot>& candidates : {wholeUnits, blindSpots()}) {
        if (std::vector<Pattern> named = explanation(boards, candidates); !named.empty())
            return named;
    }
    // With no full explanation, one kind of unit may still be the only one that reveals each miss.
    for (const UnitKind kind : unitKinds) {
        if (std::ranges::all_of(boards, [&](const Faulty& board) {
                return !board.isMissed || board.isHiddenBy({missing(kind)});
            }))
            return {{Pattern::MissesSome, {kind}}};
    }
    return {};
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

/// Whether some digit stands in two cells that pass `test`.
template <typename Test>
bool hasTwins(const TrialBoard& board, Test test)
{
    return std::ranges::any_of(allCells, [&](Cell a) {
        return board.at(a) != 0 && std::ranges::any_of(allCells, [&](Cell b) {
                   return a < b && board.at(a) == board.at(b) && test(a, b);
               });
    });
}

bool raisesAlarm(const Pattern& pattern, const TrialBoard& board)
{
    switch (pattern.kind) {
    case Pattern::EmptyIsDuplicate:
        return std::ranges::any_of(allUnits, [&](Unit unit) {
            return std::ranges::count(unit.cells(), 0, [&](Cell cell) { return board.at(cell); }) > 1;
        });
    case Pattern::NeedsFull:
        return board.filledCount() < cellCount;
    case Pattern::NeverClears:
        return hasTwins(board, [](Cell, Cell) { return true; });
    case Pattern::NeedsSolution:
        return solve(*board.board()).count == SolutionCount::None;
    case Pattern::ChecksDiagonals:
        return hasTwins(board, [](Cell a, Cell b) {
            return (a.row() == a.column() && b.row() == b.column())
                   || (a.row() + a.column() == 8 && b.row() + b.column() == 8);
        });
    case Pattern::MixesBoxes:
        return hasTwins(board, [](Cell a, Cell b) {
            return a.row() / 3 + a.column() / 3 == b.row() / 3 + b.column() / 3;
        });
    case Pattern::SlidesBoxes:
        return hasTwins(board, [](Cell a, Cell b) {
            return std::abs(a.row() - b.row()) < 3 && std::abs(a.column() - b.column()) < 3;
        });
    case Pattern::RejectsDigit:
        return std::ranges::count(board.numbers, pattern.number) > 0;
    default:
        return board.filledCount() == 0;
    }
}

/// Returns the pattern that predicts exactly which good boards were refused, if there is one.
std::optional<Pattern> patternOfAlarms(const Answers& answers)
{
    std::vector<Pattern> patterns{{Pattern::EmptyIsDuplicate}, {Pattern::NeedsFull},
                                  {Pattern::NeverClears},      {Pattern::NeedsSolution},
                                  {Pattern::ChecksDiagonals},  {Pattern::MixesBoxes},
                                  {Pattern::SlidesBoxes},      {Pattern::RejectsEmptyBoard}};
    for (const Digit digit : allDigits)
        patterns.push_back({Pattern::RejectsDigit, {}, digit.value()});
    const auto found = std::ranges::find_if(patterns, [&](const Pattern& pattern) {
        return std::ranges::all_of(answers, [&](const TrialAnswer& answer) {
            return !answer.board.answer || answer.given != raisesAlarm(pattern, answer.board);
        });
    });
    return found == patterns.end() ? std::nullopt : std::optional(*found);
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
    // False alarms show a pattern only if some good boards were refused and some were accepted.
    if (const auto alarm = patternOfAlarms(answers); alarm && alarms > 0 && count(true, true) > 0)
        patterns.push_back(*alarm);
    return patterns;
}

int scoreOf(TrialQuestion question, const std::vector<TrialAnswer>& answers)
{
    const auto isRight = [](const TrialAnswer& answer) { return answer.given == answer.board.answer; };
    std::map<std::optional<Fault>, std::vector<double>> marks; // the boards whose answer is yes have no fault
    for (const TrialAnswer& answer : answers) {
        if (const std::optional<Fault> fault = faultOf(question, answer.board); fault || answer.board.answer)
            marks[fault].push_back(isRight(answer) ? 1 : 0);
    }
    const auto faults = static_cast<double>(marks.size() - marks.count(std::nullopt));
    double score = -1;
    for (const auto& [fault, some] : marks)
        score +=
            std::reduce(some.begin(), some.end()) / static_cast<double>(some.size()) / (fault ? faults : 1);
    return std::clamp(static_cast<int>(std::lround(100 * score)), 0,
                      std::ranges::all_of(answers, isRight) ? 100 : 99);
}

} // namespace sudoku
