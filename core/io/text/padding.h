#pragma once

#include "core/io/text/entry.h"
#include "core/io/text/output.h"

namespace sudoku::io {

/// Reads a run that has blank rows, taking as few of them into boards as will make whole boards. A board that
/// could be made in two ways is an error. False, with nothing added, if no choice makes whole boards.
bool readWithBlankRows(Entries run, Output& output);

} // namespace sudoku::io
