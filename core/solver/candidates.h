#pragma once

#include "core/rules/board.h"
#include "core/rules/digit_set.h"
#include "core/rules/unit.h"

#include <vector>

namespace sudoku {

/// A board with the digits that each empty cell can still take: the pencil marks of a careful person.
class Candidates
{
public:
    explicit Candidates(const Board& board);

    const Board& board() const { return m_board; }
    /// Returns an empty set for a filled cell.
    DigitSet at(Cell cell) const { return m_digits[cell.index()]; }
    /// The cells that can take any of `digits`.
    std::vector<Cell> placesOf(DigitSet digits, Unit unit) const;

    void place(Cell cell, Digit digit);
    void ruleOut(Cell cell, Digit digit) { m_digits[cell.index()].erase(digit); }

private:
    Board m_board;
    std::array<DigitSet, cellCount> m_digits;
};

} // namespace sudoku
