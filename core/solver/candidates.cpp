#include "core/solver/candidates.h"

#include <algorithm>
#include <iterator>

namespace sudoku {

Candidates::Candidates(const Board& board)
{
    m_digits.fill(DigitSet::all());
    for (const Cell cell : allCells) {
        if (const auto digit = board.at(cell))
            place(cell, *digit);
    }
}

std::vector<Cell> Candidates::placesOf(DigitSet digits, Unit unit) const
{
    std::vector<Cell> places;
    std::ranges::copy_if(unit.cells(), std::back_inserter(places),
                         [&](Cell cell) { return !(at(cell) & digits).empty(); });
    return places;
}

void Candidates::place(Cell cell, Digit digit)
{
    m_board.set(cell, digit);
    m_digits[cell.index()] = {};
    for (const Unit unit : unitsOf(cell)) {
        for (const Cell peer : unit.cells())
            ruleOut(peer, digit);
    }
}

} // namespace sudoku
