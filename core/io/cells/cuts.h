#pragma once

// The block finder uses these functions on a region that cannot be grouped into nines.

#include "core/io/cells/block_finder.h"

namespace sudoku::io {

/// Cuts `region` at its clearest breaks along `axis`; `slices` are its slices on that axis. Returns no parts
/// if every break could as well be inside a board.
std::vector<Region> cut(const Region& region, Axis axis, const Slices& slices);

/// Returns the values in `region` as a fragment, with an error that says why they are not a board. Returns
/// nothing if the region has no values.
std::optional<Block> fragmentOf(const CellTable& table, const Region& region, bool hasOwnLines,
                                bool seesFormulas);

/// If `region` has room for a board, and holds a few scattered digits with no words beside them, returns the
/// place of the first. They may be a board that is nearly empty; a tally or a legend looks different.
std::optional<Place> sparseBoardIn(const CellTable& table, const Region& region);

} // namespace sudoku::io
