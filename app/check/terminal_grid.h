#pragma once

#include "core/rules/board.h"

#include <string>

namespace sudoku::check {

/// Draws the board in text. Marked cells stand in brackets, and with `colour` also in red.
std::string terminalGrid(const Board& board, const CellSet& marked, bool colour);

} // namespace sudoku::check
