#pragma once

#include "core/rules/board.h"

#include <random>

namespace sudoku {

/// The reasoning that a puzzle needs.
enum class Difficulty : std::uint8_t {
    Easy,   ///< singles
    Medium, ///< also locked candidates or pairs
    Hard,   ///< more than those
};

/// `puzzle` must have exactly one solution.
Difficulty difficultyOf(const Board& puzzle);

/// Makes a symmetric puzzle with exactly one solution. It takes some milliseconds.
Board newPuzzle(Difficulty difficulty, std::mt19937& random);

inline constexpr int mostPlanted = 9;

/// Makes a board with exactly `count` conflicts, up to mostPlanted. Each has two cells, shared with no other.
Board boardWithDuplicates(int count, std::mt19937& random);

} // namespace sudoku
