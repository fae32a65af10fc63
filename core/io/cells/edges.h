#pragma once

// A board whose outer row or column is blank needs evidence for its edges, since a lost row looks the same.

#include "core/io/cells/nines.h"

namespace sudoku::io {

/// Returns the same boards at equal distances, if they can be placed so in exactly one way. It takes three
/// boards to show a spacing.
std::optional<std::vector<Nine>> regularNines(const Slices& slices, const std::vector<Nine>& nines);

/// Sets the `edges` of each nine. `bounds` is the part of the slices that the table itself has drawn as
/// cells: all of a text but its header, and none of a sheet.
void judgeEdges(const Slices& slices, Range bounds, std::vector<Nine>& nines);

} // namespace sudoku::io
