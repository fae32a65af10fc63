#include "core/solver/difficulty.h"

#include "core/solver/candidates.h"

#include <algorithm>

namespace sudoku {

namespace {

// Each technique returns whether it ruled anything out.

bool ruleOutElsewhere(Candidates& candidates, Digit digit, Unit unit, const std::vector<Cell>& kept)
{
    bool progress = false;
    for (const Cell cell : unit.cells())
        progress |= std::ranges::count(kept, cell) == 0 && candidates.ruleOut(cell, digit);
    return progress;
}

/// If a digit's places in one unit all lie in a second, it can go nowhere else in the second.
bool lockedCandidates(Candidates& candidates, Unit unit)
{
    bool progress = false;
    for (const Digit digit : allDigits) {
        const std::vector<Cell> places = candidates.placesOf(digit, unit);
        if (places.empty())
            continue;
        for (const Unit other : unitsOf(places[0])) {
            if (std::ranges::all_of(places, [&](Cell cell) { return other.contains(cell); }))
                progress |= ruleOutElsewhere(candidates, digit, other, places);
        }
    }
    return progress;
}

/// Two cells that can take only the same two digits use them up; two digits that can go only in the same two
/// cells use those up.
bool pairs(Candidates& candidates, Unit unit, Digit first, Digit second)
{
    DigitSet both;
    both.insert(first);
    both.insert(second);
    const std::vector<Cell> places = candidates.placesOf(first, unit);
    std::vector<Cell> naked = places;
    std::erase_if(naked, [&](Cell cell) { return candidates.at(cell) != both; });
    const bool hidden = places.size() == 2 && places == candidates.placesOf(second, unit);

    bool progress = false;
    for (const Digit digit : allDigits) {
        if (both.contains(digit) && naked.size() == 2) {
            progress |= ruleOutElsewhere(candidates, digit, unit, naked);
        } else if (!both.contains(digit) && hidden) {
            for (const Cell cell : places)
                progress |= candidates.ruleOut(cell, digit);
        }
    }
    return progress;
}

bool reasonWithin(Candidates& candidates, Unit unit)
{
    bool progress = lockedCandidates(candidates, unit);
    for (const Digit first : allDigits) {
        for (const Digit second : allDigits)
            progress |= first < second && pairs(candidates, unit, first, second);
    }
    return progress;
}

} // namespace

Difficulty difficultyOf(const Board& puzzle)
{
    Candidates candidates(puzzle);
    Difficulty difficulty = Difficulty::Easy;
    while (candidates.board().filledCount() < cellCount) {
        if (const auto single = candidates.nextSingle())
            candidates.place(single->cell, single->digit);
        else if (std::ranges::any_of(allUnits, [&](Unit unit) { return reasonWithin(candidates, unit); }))
            difficulty = Difficulty::Medium;
        else
            return Difficulty::Hard;
    }
    return difficulty;
}

} // namespace sudoku
