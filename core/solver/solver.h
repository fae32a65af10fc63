#pragma once

#include "core/rules/board.h"

namespace sudoku {

enum class SolutionCount : std::uint8_t { None, Unique, Multiple };

/// No puzzle with fewer clues has just one solution.
inline constexpr int fewestClues = 17;

/// The ways to complete a board, counted up to two.
struct Solutions {
    SolutionCount count = SolutionCount::None;
    Board first;  ///< valid unless there is no solution
    Board second; ///< valid if there are several

    void add(const Board& solution)
    {
        const bool isFirst = count == SolutionCount::None;
        (isFirst ? first : second) = solution;
        count = isFirst ? SolutionCount::Unique : SolutionCount::Multiple;
    }
};

/// Takes microseconds, and milliseconds at worst. A board with a conflict has no solution.
Solutions solve(const Board& board);

/// What solve() runs on a processor without AVX2. Tests hold this and the next two equal to solve().
Solutions solvePortably(const Board& board);
/// What solve() falls back on when it has made too many guesses.
Solutions solveCarefully(const Board& board);
/// A plain version of solve(), for reading and for compilers that have no vector types.
Solutions solvePlainly(const Board& board);

} // namespace sudoku
