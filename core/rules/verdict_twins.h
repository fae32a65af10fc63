#pragma once

#include "verdict.h"

namespace sudoku {

/// The implementation of verdictOf() for a processor without AVX2.
Verdict portableVerdictOf(const Board& board);

} // namespace sudoku
