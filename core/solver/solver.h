#pragma once

#include "core/rules/board.h"

namespace sudoku {

enum class SolutionCount : std::uint8_t { None, Unique, Multiple };

/// No puzzle with fewer clues has just one solution.
inline constexpr int fewestClues = 17;

/// The ways to complete a board, counted up to two.
struct Solutions {
    SolutionCount count = SolutionCount::None;
    Board first;  ///< unless there is none
    Board second; ///< if there are several

    void add(const Board& solution)
    {
        const bool isFirst = count == SolutionCount::None;
        (isFirst ? first : second) = solution;
        count = isFirst ? SolutionCount::Unique : SolutionCount::Multiple;
    }
};

/// Takes microseconds, and milliseconds at worst. A board with a conflict has no solution.
Solutions solve(const Board& board);

/// The twins of solve(), which tests hold equal to it: what it runs on a processor without AVX2,
Solutions solvePortably(const Board& board);
/// what it falls back on when guessing goes badly,
Solutions solveCarefully(const Board& board);
/// and the same job done plainly: for reading, and for compilers that have no vector types.
Solutions solvePlainly(const Board& board);

} // namespace sudoku
