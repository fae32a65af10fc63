#include "conflicts.h"

#include <algorithm>
#include <iterator>

namespace sudoku {

std::vector<Conflict> findConflicts(const Board& board)
{
    std::vector<Conflict> conflicts;
    for (const Unit unit : allUnits) {
        const auto cells = unit.cells();
        std::array<int, 10> occurrences{};
        for (const Cell cell : cells)
            ++occurrences[board.values()[cell.index()]];

        for (const Digit digit : allDigits) {
            if (occurrences[digit.value()] < 2)
                continue;
            Conflict conflict{unit, digit, {}};
            std::ranges::copy_if(cells, std::back_inserter(conflict.cells),
                                 [&](Cell cell) { return board.at(cell) == digit; });
            conflicts.push_back(std::move(conflict));
        }
    }
    return conflicts;
}

CellSet cellsOf(const std::vector<Conflict>& conflicts)
{
    CellSet cells;
    for (const Conflict& conflict : conflicts) {
        for (const Cell cell : conflict.cells)
            cells.insert(cell);
    }
    return cells;
}

} // namespace sudoku
