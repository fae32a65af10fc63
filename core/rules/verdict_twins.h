#pragma once

#include "verdict.h"

namespace sudoku {

/// What verdictOf() does on a processor without AVX2.
Verdict portableVerdictOf(const Board& board);

} // namespace sudoku
