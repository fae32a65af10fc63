#pragma once

#include "core/io/cells/finding.h"
#include "core/io/sheets/sheet.h"

namespace sudoku::io {

struct SheetBlock {
    Finding finding;
    bool isTyped = false; ///< someone has typed into it
    bool hasFormulas = false;
};

/// The blocks of a sheet in reading order, each with the title above it. Drawn borders decide first, then the
/// extent of the typed cells, then that of the formulas. Nothing if the sheet is too large.
std::optional<std::vector<SheetBlock>> blocksOf(const StoredSheet& sheet);

} // namespace sudoku::io
