#pragma once

#include "core/rules/board.h"

namespace sudoku {

/// From a solved board, one that differs in four cells, has duplicates, and still sums to 45 in all 27 units.
/// Nothing if `solved` is not.
std::optional<Board> foolTheSum(const Board& solved);

} // namespace sudoku
