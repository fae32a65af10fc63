#include "duplicate_group.h"

#include <algorithm>
#include <tuple>

namespace sudoku {

std::vector<Cell> DuplicateGroup::cells() const
{
    const CellSet all = cellsOf(conflicts);
    std::vector<Cell> list;
    std::ranges::copy_if(allCells, std::back_inserter(list), [&](Cell cell) { return all.contains(cell); });
    std::ranges::stable_partition(list, [&](Cell cell) { return cell == shared; });
    return list;
}

std::vector<DuplicateGroup> groupsOf(std::vector<Conflict> conflicts, const Board& clues)
{
    const auto holding = [](Cell cell) {
        return [cell](const Conflict& conflict) { return std::ranges::count(conflict.cells, cell) > 0; };
    };
    std::vector<DuplicateGroup> groups;
    while (!conflicts.empty()) {
        const Cell shared = std::ranges::max(conflicts.front().cells, {}, [&](Cell cell) {
            return std::tuple(std::ranges::count_if(conflicts, holding(cell)), !clues.at(cell), cell.index());
        });
        DuplicateGroup& group = groups.emplace_back();
        std::ranges::copy_if(conflicts, std::back_inserter(group.conflicts), holding(shared));
        std::erase_if(conflicts, holding(shared));
        if (group.conflicts.size() > 1)
            group.shared = shared;
    }
    return groups;
}

} // namespace sudoku
