#pragma once

#include "core/solver/difficulty.h"

#include <random>

namespace sudoku {

/// A symmetric puzzle with exactly one solution. It takes some milliseconds.
Board newPuzzle(Difficulty difficulty, std::mt19937& random);

inline constexpr int mostPlanted = 9;

/// A board with exactly `count` conflicts, up to mostPlanted: each of two cells, and no two with a cell in
/// common.
Board boardWithDuplicates(int count, std::mt19937& random);

} // namespace sudoku
