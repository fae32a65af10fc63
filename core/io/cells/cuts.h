#pragma once

// What the block finder does with a region that does not fall into nines.

#include "core/io/cells/block_finder.h"

namespace sudoku::io {

/// The parts of `region` between its most evident breaks along `axis`, whose `slices` are given. None if it
/// has no break that could not as well be inside a board.
std::vector<Region> cut(const Region& region, Axis axis, const Slices& slices);

/// The values in `region` as a fragment, with the error that names what keeps them from being a board.
/// Nothing if there are none.
std::optional<Block> fragmentOf(const CellTable& table, const Region& region, bool hasOwnLines,
                                bool seesFormulas);

} // namespace sudoku::io
