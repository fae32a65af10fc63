#pragma once

#include "conflicts.h"

namespace sudoku {

/// The duplicates that one misplaced digit would explain: one conflict, or several of one digit that share a
/// cell.
struct DuplicateGroup {
    std::vector<Conflict> conflicts;
    std::optional<Cell> shared; ///< set if there are several

    /// The cells of all the conflicts, each once: the shared one, and then the others in reading order.
    std::vector<Cell> cells() const;
};

/// Puts each conflict in one group. The groups are in the order of their first conflicts. Where two cells are
/// shared alike, the one that is not among `clues` is taken, and else the later.
std::vector<DuplicateGroup> groupsOf(std::vector<Conflict> conflicts, const Board& clues);

} // namespace sudoku
