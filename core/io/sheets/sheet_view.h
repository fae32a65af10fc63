#pragma once

// These functions turn a sheet as it is stored into what its viewer would show.

#include "core/io/sheets/sheet.h"

namespace sudoku::io {

/// Makes each merged range one cell: what lies under it goes, and it takes the borders of its far sides.
void mergeCells(StoredSheet& sheet);

/// Marks the cells that a workbook's colours and number formats hide, and those that they may hide or show.
void applyStyles(StoredSheet& sheet);

/// The sheet with its hidden rows and columns closed up.
StoredSheet shownPartOf(StoredSheet sheet);
/// The cells that cannot be seen, in their places.
StoredSheet hiddenPartOf(StoredSheet sheet);
/// The sheet with its hidden rows and columns opened, but without the words in them.
StoredSheet unfolded(StoredSheet sheet);

} // namespace sudoku::io
