#pragma once

#include "core/rules/board.h"

namespace sudoku {

/// The reasoning that a puzzle needs.
enum class Difficulty : std::uint8_t {
    Easy,   ///< singles
    Medium, ///< also locked candidates or pairs
    Hard,   ///< more than those
};

/// `puzzle` must have exactly one solution.
Difficulty difficultyOf(const Board& puzzle);

} // namespace sudoku
