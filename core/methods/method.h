#pragma once

#include "core/rules/board.h"
#include "core/rules/unit.h"

#include <array>
#include <optional>
#include <vector>

namespace sudoku {

/// The ways of checking a board that a class is shown. The product's own verdict uses none of them.
enum class Method : std::uint8_t {
    Passes,
    Bitmask,
    Sort,
    Sum,      ///< popular, and wrong
    PowerSum, ///< the sum repaired: adds 2^(digit-1), and expects 511
};

inline constexpr std::array allMethods{Method::Passes, Method::Bitmask, Method::Sort, Method::Sum,
                                       Method::PowerSum};

/// What a method holds in memory.
///   Passes    [d]: whether digit d has been seen in the unit
///   Bitmask   the masks of the rows at 0, of the columns at 9 and of the boxes at 18; digit d is bit d - 1
///   Sort      the unit as it was copied at 0, and once sorted at 9; 0 is an empty cell
///   the sums  the counters, at the same offsets as the masks
using Memory = std::array<int, 27>;

/// One thing that a method did.
struct Step {
    enum Kind : std::uint8_t {
        // These kinds read a cell.
        Skip,   ///< it is empty, and passed over
        Take,   ///< it is recorded, copied or added
        Repeat, ///< its digit was met before, at `partner` in `unit`; the method stops
        Empty,  ///< it is empty, and the method stops
        // These kinds work on memory.
        Clear, ///< the flags start afresh, for `unit`
        Order, ///< the copy of `unit` is sorted
        Pass,  ///< `unit` is as expected
        Fail,  ///< `unit` is not as expected; the method stops
    };

    Kind kind = Skip;
    std::optional<Cell> cell;
    std::optional<Unit> unit; ///< the unit being checked, if the method has one
    std::optional<Cell> partner;
    Memory memory{}; ///< after the step

    bool operator==(const Step&) const = default;
};

struct Trace {
    std::vector<Step> steps;
    bool answer = true;

    int cellsRead() const { return cellsReadBy(steps.size()); }
    int cellsReadBy(std::size_t stepCount) const;
};

/// Runs the method itself, and records what it does.
Trace run(Method method, const Board& board);

/// Whether the method's question is "solved?", and not "valid?".
bool asksIfSolved(Method method);

/// Whether it takes the rows, the columns and the boxes in turn, and so reads each cell three times.
constexpr bool goesUnitByUnit(Method method)
{
    return method == Method::Passes || method == Method::Sort;
}

constexpr bool endsTheMethod(const Step& step)
{
    return step.kind == Step::Repeat || step.kind == Step::Empty || step.kind == Step::Fail;
}

/// For the sort, returns the place in the sorted copy at which the comparison with 1 to 9 ends.
constexpr int comparedLast(const Step& step)
{
    int k = 0;
    while (k < 8 && step.memory[9 + k] == k + 1)
        ++k;
    return k;
}

/// The true answer to the method's question.
bool rightAnswer(Method method, const Board& board);

/// For the two sum methods, returns what a digit adds to its counters.
constexpr int addend(Method method, Digit digit)
{
    return method == Method::PowerSum ? 1 << (digit.value() - 1) : digit.value();
}

constexpr int expectedSum(Method method)
{
    return method == Method::PowerSum ? 511 : 45;
}

/// Returns the index of a unit's mask or counter in a Memory.
constexpr int slotOf(Unit unit)
{
    return 9 * static_cast<int>(unit.kind) + unit.index;
}

} // namespace sudoku
