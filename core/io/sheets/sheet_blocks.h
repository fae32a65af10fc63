#pragma once

#include "core/io/cells/block_finder.h"
#include "core/io/sheets/sheet.h"

namespace sudoku::io {

struct SheetBlock {
    Finding finding;
    Region region;
    bool isTyped = false; ///< someone has typed into it
    bool hasFormulas = false;
};

/// Returns the blocks of a sheet in reading order, each with the title above it; nothing if the sheet is too
/// large. Blocks are located by drawn borders first, then by the typed cells, then by the formulas.
std::optional<std::vector<SheetBlock>> blocksOf(const StoredSheet& sheet);

} // namespace sudoku::io
