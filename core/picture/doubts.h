#pragma once

#include "core/io/record.h"
#include "core/picture/cell_reading.h"

namespace sudoku::picture {

/// Returns the board of the likeliest readings, with the cells that are in doubt. The rules of Sudoku never
/// change a digit: they only say how likely a reading must be to count as sure.
io::Record recordOf(const CellReadings& cells);

} // namespace sudoku::picture
