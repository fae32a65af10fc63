#pragma once

#include "core/io/cells/cell_table.h"
#include "core/io/cells/finding.h"

namespace sudoku::io {

/// A finding, with the region of the table that it came from.
struct Block {
    Finding finding;
    Region region;
};

/// Finds the 9x9 blocks of a table, each as a board or an error. Values outside them become fragments. Unless
/// `seesFormulas`, formulas do not affect where a block is, though they count within one.
std::vector<Block> findBlocks(const CellTable& table, bool seesFormulas = true);

/// The block whose first cell is at `row` and `column`.
Block blockAt(const CellTable& table, qsizetype row, qsizetype column);

} // namespace sudoku::io
