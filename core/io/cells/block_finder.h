#pragma once

#include "core/io/cells/finding.h"
#include "core/io/cells/slices.h"

namespace sudoku::io {

/// A finding, and the cells of the table that it is made of.
struct Block {
    Finding finding;
    Region region;
};

/// The one finder of 9x9 blocks. It gives each as a board or an error, and the values that are in none as
/// fragments. Unless `seesFormulas`, formulas have no say in where a block is, though they count within one.
std::vector<Block> findBlocks(const CellTable& table, bool seesFormulas = true);

/// The block whose first cell is at `row` and `column`.
Block blockAt(const CellTable& table, qsizetype row, qsizetype column);

} // namespace sudoku::io
