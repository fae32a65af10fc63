#include "core/methods/method.h"

#include "core/rules/verdict.h"

#include <algorithm>
#include <span>

namespace sudoku {

namespace {

using Steps = std::vector<Step>;

int valueAt(const Board& board, Cell cell)
{
    return board.values()[cell.index()];
}

/// Finds the unit's first cell with the same digit. The methods do not track it, but the lesson shows it.
Cell firstLike(const Board& board, Cell cell, Unit unit)
{
    const auto cells = unit.cells();
    return *std::ranges::find(cells, board.at(cell), [&](Cell other) { return board.at(other); });
}

bool passes(const Board& board, Steps& steps)
{
    for (const Unit unit : allUnits) {
        Memory seen{};
        steps.push_back({Step::Clear, {}, unit, {}, seen});
        for (const Cell cell : unit.cells()) {
            const int digit = valueAt(board, cell);
            if (digit != 0 && seen[digit] != 0) {
                steps.push_back({Step::Repeat, cell, unit, firstLike(board, cell, unit), seen});
                return false;
            }
            if (digit != 0)
                seen[digit] = 1;
            steps.push_back({digit == 0 ? Step::Skip : Step::Take, cell, unit, {}, seen});
        }
    }
    return true;
}

bool bitmask(const Board& board, Steps& steps)
{
    Memory masks{};
    for (const Cell cell : allCells) {
        const int digit = valueAt(board, cell);
        const int bit = digit == 0 ? 0 : 1 << (digit - 1);
        for (const Unit unit : unitsOf(cell)) {
            if ((masks[slotOf(unit)] & bit) != 0) {
                steps.push_back({Step::Repeat, cell, unit, firstLike(board, cell, unit), masks});
                return false;
            }
        }
        for (const Unit unit : unitsOf(cell))
            masks[slotOf(unit)] |= bit;
        steps.push_back({digit == 0 ? Step::Skip : Step::Take, cell, {}, {}, masks});
    }
    return true;
}

bool sort(const Board& board, Steps& steps)
{
    for (const Unit unit : allUnits) {
        Memory memory{};
        for (int k = 0; const Cell cell : unit.cells()) {
            memory[k++] = valueAt(board, cell);
            steps.push_back({Step::Take, cell, unit, {}, memory});
        }
        const std::span sorted = std::span(memory).subspan(9, 9);
        std::ranges::partial_sort_copy(std::span(memory).first(9), sorted);
        steps.push_back({Step::Order, {}, unit, {}, memory});

        const bool oneToNine = std::ranges::equal(sorted, allDigits, {}, {}, &Digit::value);
        steps.push_back({oneToNine ? Step::Pass : Step::Fail, {}, unit, {}, memory});
        if (!oneToNine)
            return false;
    }
    return true;
}

template <Method Which>
bool sum(const Board& board, Steps& steps)
{
    Memory counters{};
    for (const Cell cell : allCells) {
        if (!board.at(cell)) {
            steps.push_back({Step::Empty, cell, {}, {}, counters});
            return false;
        }
        for (const Unit unit : unitsOf(cell))
            counters[slotOf(unit)] += addend(Which, *board.at(cell));
        steps.push_back({Step::Take, cell, {}, {}, counters});
    }
    for (const Unit unit : allUnits) {
        const bool expected = counters[slotOf(unit)] == expectedSum(Which);
        steps.push_back({expected ? Step::Pass : Step::Fail, {}, unit, {}, counters});
        if (!expected)
            return false;
    }
    return true;
}

} // namespace

int Trace::cellsReadBy(std::size_t stepCount) const
{
    return static_cast<int>(std::ranges::count_if(std::span(steps).first(stepCount),
                                                  [](const Step& step) { return step.cell.has_value(); }));
}

Trace run(Method method, const Board& board)
{
    constexpr std::array functions{passes, bitmask, sort, sum<Method::Sum>, sum<Method::PowerSum>};
    Trace trace;
    trace.answer = functions[static_cast<std::size_t>(method)](board, trace.steps);
    return trace;
}

bool asksIfSolved(Method method)
{
    return method != Method::Passes && method != Method::Bitmask;
}

bool rightAnswer(Method method, const Board& board)
{
    return asksIfSolved(method) ? verdictOf(board) == Verdict::Solved : verdictOf(board) != Verdict::Conflict;
}

} // namespace sudoku
