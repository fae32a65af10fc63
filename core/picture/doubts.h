#pragma once

#include "core/io/record.h"
#include "core/picture/cell_reading.h"

namespace sudoku::picture {

/// Returns the board of the likeliest readings, with the cells that are in doubt. The rules of Sudoku never
/// change a digit: they only add doubt, where a cell's next-best reading would mend the board.
io::Record recordOf(const CellReadings& cells);

} // namespace sudoku::picture
