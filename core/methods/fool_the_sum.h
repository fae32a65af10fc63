#pragma once

#include "core/rules/board.h"

namespace sudoku {

/// Changes four cells of a solved board so that it has duplicates, but all 27 units still sum to 45. Returns
/// nothing if `solved` is not a solved board.
std::optional<Board> foolTheSum(const Board& solved);

} // namespace sudoku
