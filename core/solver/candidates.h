#pragma once

#include "core/rules/board.h"
#include "core/rules/digit_set.h"
#include "core/rules/unit.h"

#include <algorithm>
#include <iterator>
#include <vector>

namespace sudoku {

/// Returns the cells of the board that pass `test`.
CellSet cellsWhere(const auto& test)
{
    CellSet cells;
    for (const Cell cell : allCells) {
        if (test(cell))
            cells.insert(cell);
    }
    return cells;
}

/// A board with the digits that each empty cell can still take: the pencil marks of a careful person.
class Candidates
{
public:
    explicit Candidates(const Board& board)
    {
        m_digits.fill(DigitSet::all());
        for (const Cell cell : allCells) {
            if (const auto digit = board.at(cell))
                place(cell, *digit);
        }
    }

    const Board& board() const { return m_board; }
    /// Returns an empty set for a filled cell.
    DigitSet at(Cell cell) const { return m_digits[cell.index()]; }
    /// The cells that can take any of `digits`.
    std::vector<Cell> placesOf(DigitSet digits, Unit unit) const
    {
        std::vector<Cell> places;
        std::ranges::copy_if(unit.cells(), std::back_inserter(places),
                             [&](Cell cell) { return !(at(cell) & digits).empty(); });
        return places;
    }

    void place(Cell cell, Digit digit)
    {
        m_board.set(cell, digit);
        m_digits[cell.index()] = {};
        for (const Unit unit : unitsOf(cell)) {
            for (const Cell peer : unit.cells())
                ruleOut(peer, digit);
        }
    }
    void ruleOut(Cell cell, Digit digit) { m_digits[cell.index()].erase(digit); }

private:
    Board m_board;
    std::array<DigitSet, cellCount> m_digits;
};

} // namespace sudoku
