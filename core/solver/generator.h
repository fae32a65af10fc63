#pragma once

#include "core/solver/difficulty.h"

#include <random>

namespace sudoku {

/// Makes a symmetric puzzle with exactly one solution. It takes some milliseconds.
Board newPuzzle(Difficulty difficulty, std::mt19937& random);

inline constexpr int mostPlanted = 9;

/// Makes a board with exactly `count` conflicts, up to mostPlanted. Each has two cells, shared with no other.
Board boardWithDuplicates(int count, std::mt19937& random);

} // namespace sudoku
