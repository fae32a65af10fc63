#pragma once

#include "core/picture/cell_reading.h"

namespace sudoku::picture {

// Both judge each digit against the board's own digits.

/// A lone mark that is clearly smaller than the clues may be a digit or a pencil mark. Among other pencil
/// marks it becomes one, and among many answers of its size it stays a digit. With both or neither, its odds
/// are shared between the two, so that it is doubtful.
void weighSmallMarks(CellReadings& cells);

/// Returns the cells whose digit, if they have one, is handwritten.
CellSet handwrittenCells(const CellReadings& cells);

} // namespace sudoku::picture
