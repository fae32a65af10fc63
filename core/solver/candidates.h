#pragma once

#include "core/rules/board.h"
#include "core/rules/digit_set.h"
#include "core/rules/unit.h"

#include <vector>

namespace sudoku {

/// A digit that is forced.
struct Single {
    Cell cell;
    Digit digit;
    /// The unit in which the digit has no other place. Without one, the cell has no other digit.
    std::optional<Unit> unit;

    bool operator==(const Single&) const = default;
};

/// A board with the digits that each empty cell can still take: the pencil marks of a careful person.
class Candidates
{
public:
    explicit Candidates(const Board& board);

    const Board& board() const { return m_board; }
    /// Empty for a filled cell.
    DigitSet at(Cell cell) const { return m_digits[cell.index()]; }
    std::vector<Cell> placesOf(Digit digit, Unit unit) const;

    void place(Cell cell, Digit digit);
    /// Returns whether it was a candidate.
    bool ruleOut(Cell cell, Digit digit);

    /// The one that a person would see first: in a box, then in a row or a column, then in a cell.
    std::optional<Single> nextSingle() const;

private:
    Board m_board;
    std::array<DigitSet, cellCount> m_digits;
};

} // namespace sudoku
