#include "core/solver/deduction.h"

#include <algorithm>

namespace sudoku {

namespace {

using Deductions = std::vector<Deduction>;

/// Keeps the deduction if it rules out one of `ruledOut` in some cell that passes `test`.
template <typename Test>
void addIfUseful(Deductions& found, const Candidates& candidates, Deduction deduction, DigitSet ruledOut,
                 Test test)
{
    for (const Cell cell : allCells) {
        if ((candidates.at(cell) & ruledOut).empty() || !test(cell))
            continue;
        for (const Digit digit : allDigits) {
            if (ruledOut.contains(digit) && candidates.at(cell).contains(digit))
                deduction.eliminations.push_back({cell, digit});
        }
    }
    if (!deduction.eliminations.empty())
        found.push_back(std::move(deduction));
}

Deductions hiddenSingle(const Candidates& candidates)
{
    for (std::size_t n = 0; n < allUnits.size(); ++n) {
        const Unit unit = allUnits[(n + 18) % allUnits.size()]; // boxes first
        DigitSet once;
        DigitSet twice;
        for (const Cell cell : unit.cells()) {
            twice = twice | (once & candidates.at(cell));
            once = once | candidates.at(cell);
        }
        if (const DigitSet alone = once - twice; !alone.empty()) {
            const DigitSet digit = DigitSet::of(alone.lowest());
            return {{Technique::HiddenSingle, candidates.placesOf(digit, unit), digit, {unit}}};
        }
    }
    return {};
}

Deductions nakedSingle(const Candidates& candidates)
{
    for (const Cell cell : allCells) {
        if (candidates.at(cell).size() == 1)
            return {{Technique::NakedSingle, {cell}, candidates.at(cell)}};
    }
    return {};
}

Deductions lockedCandidates(const Candidates& candidates)
{
    Deductions found;
    for (const Unit unit : allUnits) {
        for (const Digit digit : allDigits) {
            const std::vector<Cell> places = candidates.placesOf(DigitSet::of(digit), unit);
            if (places.empty())
                continue;
            for (const Unit other : unitsOf(places[0])) {
                if (other != unit
                    && std::ranges::all_of(places, [&](Cell cell) { return other.contains(cell); }))
                    addIfUseful(found, candidates,
                                {Technique::LockedCandidates, places, DigitSet::of(digit), {unit, other}},
                                DigitSet::of(digit),
                                [&](Cell cell) { return other.contains(cell) && !unit.contains(cell); });
            }
        }
    }
    return found;
}

/// Returns every set of `size` digits, in the order of their highest digits.
std::vector<DigitSet> digitSetsOf(int size)
{
    std::vector<DigitSet> sets(1);
    for (const Digit digit : allDigits) {
        for (const DigitSet smaller : std::vector(sets))
            sets.push_back(smaller | DigitSet::of(digit));
    }
    std::erase_if(sets, [&](DigitSet set) { return set.size() != size; });
    return sets;
}

/// Finds `size` cells and `size` digits of a unit that are tied to each other. A naked subset's cells can
/// take no other digit; a hidden one's digits have no other cell.
Deductions subsets(const Candidates& candidates, Technique technique, int size, bool isHidden)
{
    Deductions found;
    const std::vector<DigitSet> sets = digitSetsOf(size);
    for (const Unit unit : allUnits) {
        const auto cells = unit.cells();
        DigitSet open;
        for (const Cell cell : cells)
            open = open | candidates.at(cell);
        for (const DigitSet digits : sets) {
            const auto belongs = [&](Cell cell) {
                return !(candidates.at(cell) & digits).empty()
                       && (isHidden || (candidates.at(cell) - digits).empty());
            };
            if (!(digits - open).empty() || std::ranges::count_if(cells, belongs) != size)
                continue;
            Deduction deduction{technique, {}, digits, {unit}};
            std::ranges::copy_if(cells, std::back_inserter(deduction.cells), belongs);
            addIfUseful(found, candidates, deduction, isHidden ? DigitSet::all() - digits : digits,
                        [&](Cell cell) { return unit.contains(cell) && belongs(cell) == isHidden; });
        }
    }
    return found;
}

void addXWing(Deductions& found, const Candidates& candidates, DigitSet digit, Unit first, Unit second)
{
    const std::vector<Cell> upper = candidates.placesOf(digit, first);
    const std::vector<Cell> lower = candidates.placesOf(digit, second);
    if (upper.size() != 2 || lower.size() != 2)
        return;
    const std::size_t crossing = first.kind == UnitKind::Row ? 1 : 0;
    const Unit left = unitsOf(upper[0])[crossing];
    const Unit right = unitsOf(upper[1])[crossing];
    if (left.contains(lower[0]) && right.contains(lower[1]))
        addIfUseful(
            found, candidates,
            {Technique::XWing, {upper[0], upper[1], lower[0], lower[1]}, digit, {first, second, left, right}},
            digit, [&](Cell cell) {
                return (left.contains(cell) || right.contains(cell)) && !first.contains(cell)
                       && !second.contains(cell);
            });
}

Deductions xWings(const Candidates& candidates)
{
    Deductions found;
    for (const Digit digit : allDigits) {
        for (const Unit first : allUnits) {
            for (int index = first.index + 1; index < 9 && first.kind != UnitKind::Box; ++index)
                addXWing(found, candidates, DigitSet::of(digit), first, {first.kind, index});
        }
    }
    return found;
}

Deductions xyWings(const Candidates& candidates)
{
    std::vector<Cell> withTwo;
    std::ranges::copy_if(allCells, std::back_inserter(withTwo),
                         [&](Cell cell) { return candidates.at(cell).size() == 2; });
    Deductions found;
    for (const Cell pivot : withTwo) {
        for (const Cell a : withTwo) {
            for (const Cell b : withTwo) {
                const DigitSet shared = candidates.at(a) & candidates.at(b);
                if (a < b && pivot.sees(a) && pivot.sees(b) && shared.size() == 1
                    && ((candidates.at(a) | candidates.at(b)) - shared) == candidates.at(pivot))
                    addIfUseful(
                        found, candidates, {Technique::XYWing, {pivot, a, b}, shared}, shared,
                        [&](Cell cell) { return cell != a && cell != b && cell.sees(a) && cell.sees(b); });
            }
        }
    }
    return found;
}

} // namespace

void Deduction::applyTo(Candidates& candidates) const
{
    if (places())
        candidates.place(cells[0], digits.lowest());
    for (const auto& [cell, digit] : eliminations)
        candidates.ruleOut(cell, digit);
}

std::vector<Deduction> deductionsBy(Technique technique, const Candidates& candidates)
{
    switch (technique) {
    case Technique::HiddenSingle:
        return hiddenSingle(candidates);
    case Technique::NakedSingle:
        return nakedSingle(candidates);
    case Technique::LockedCandidates:
        return lockedCandidates(candidates);
    case Technique::NakedPair:
    case Technique::HiddenPair:
        return subsets(candidates, technique, 2, technique == Technique::HiddenPair);
    case Technique::NakedTriple:
    case Technique::HiddenTriple:
        return subsets(candidates, technique, 3, technique == Technique::HiddenTriple);
    case Technique::XWing:
        return xWings(candidates);
    case Technique::XYWing:
        break;
    }
    return xyWings(candidates);
}

std::optional<Deduction> nextDeduction(const Candidates& candidates, Technique hardest)
{
    for (int technique = 0; technique <= static_cast<int>(hardest); ++technique) {
        if (Deductions found = deductionsBy(static_cast<Technique>(technique), candidates); !found.empty())
            return std::move(found.front());
    }
    return std::nullopt;
}

} // namespace sudoku
