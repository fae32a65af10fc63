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

std::vector<Cell> Candidates::placesOf(Digit digit, Unit unit) const
{
    std::vector<Cell> places;
    std::ranges::copy_if(unit.cells(), std::back_inserter(places),
                         [&](Cell cell) { return at(cell).contains(digit); });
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

bool Candidates::ruleOut(Cell cell, Digit digit)
{
    const bool was = at(cell).contains(digit);
    m_digits[cell.index()].erase(digit);
    return was;
}

std::optional<Single> Candidates::nextSingle() const
{
    for (std::size_t n = 0; n < allUnits.size(); ++n) {
        const Unit unit = allUnits[(n + 18) % allUnits.size()]; // boxes first
        const auto cells = unit.cells();
        for (const Digit digit : allDigits) {
            const auto canTake = [&](Cell cell) { return at(cell).contains(digit); };
            if (std::ranges::count_if(cells, canTake) == 1)
                return Single{*std::ranges::find_if(cells, canTake), digit, unit};
        }
    }
    for (const Cell cell : allCells) {
        if (at(cell).size() == 1)
            return Single{cell, at(cell).lowest(), {}};
    }
    return std::nullopt;
}

} // namespace sudoku
