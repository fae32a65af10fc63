#include "core/solver/solver.h"

#include "core/rules/processor.h"
#include "core/rules/unit.h"
#include "core/solver/matching.h"

#ifdef __GNUC__
#include "core/solver/bit_grid.h"
#endif

#include <algorithm>

namespace sudoku {

#ifdef __GNUC__

namespace {

using bits::Bands;
using bits::Grid;

/// Hard puzzles take a few hundred guesses. Past this many, the search is most likely stuck in a part of the
/// board that is unrelated to the contradiction, and it starts again with look-ahead.
constexpr int mostQuickGuesses = 2000;

struct Guess {
    int digit;
    int cell;
};

/// The cells that each cell sees.
constexpr auto peers = [] {
    std::array<Bands, cellCount> table{};
    for (const Cell cell : allCells) {
        for (const Cell other : allCells)
            table[cell.index()][other.index() / 27] |= cell.sees(other) ? 1U << other.index() % 27 : 0;
    }
    return table;
}();

/// Picks the cell that sees most open cells, since a guess there settles most. Cells with two candidates are
/// preferred. Returns nothing if the board is full.
SUDOKU_INLINE std::optional<Guess> chooseGuess(const Grid& grid)
{
    const bits::CandidateCounts counts = grid.candidateCounts();
    const bits::Vector open = counts.two;
    const bits::Vector pairs = counts.two & ~counts.three;
    if (!bits::any(open))
        return std::nullopt;
    const bits::Vector choices = bits::any(pairs) ? pairs : open;

    int best = 0; // the score, with the cell in the low byte
    for (int band = 0; band < 3; ++band) {
        for (std::uint32_t left = choices[band]; left != 0; left &= left - 1) {
            const int cell = 27 * band + std::countr_zero(left);
            int score = 0;
            for (int seen = 0; seen < 3; ++seen)
                score += std::popcount(peers[cell][seen] & open[seen]);
            best = std::max(best, score << 8 | cell);
        }
    }
    const int cell = best & 0xFF;
    unsigned digits = 0;
    for (int digit = 0; digit < 9; ++digit)
        digits |= static_cast<unsigned>(grid.allows(digit, cell)) << digit;
    return Guess{std::countr_zero(digits), cell};
}

SUDOKU_INLINE bool everyUnitHasRoom(const Grid& grid)
{
    for (const Unit unit : allUnits) {
        PlacesInUnit places{};
        for (int k = 0; const Cell cell : unit.cells()) {
            for (int digit = 0; digit < 9; ++digit)
                places[digit] |= static_cast<unsigned>(grid.allows(digit, cell.index())) << k;
            ++k;
        }
        if (!canPlaceAllDigits(places))
            return false;
    }
    return true;
}

/// Tries every candidate, and rules out those that fail at once. Returns false if no solution is left.
SUDOKU_INLINE bool lookAhead(Grid& grid)
{
    const bits::Vector open = grid.candidateCounts().two;
    for (int cell = 0; cell < cellCount; ++cell) {
        for (int digit = 0; digit < 9 && (open[cell / 27] >> cell % 27 & 1) != 0; ++digit) {
            if (!grid.allows(digit, cell))
                continue;
            Grid trial = grid;
            trial.place(digit, cell);
            if (trial.propagate())
                continue;
            grid.ruleOut(digit, cell);
            if (!grid.propagate())
                return false;
        }
    }
    return everyUnitHasRoom(grid);
}

/// Searches depth first; a guess's opposite waits on the stack. Returns nothing if a quick search gives up.
SUDOKU_INLINE std::optional<Solutions> search(const Board& board, bool carefully)
{
    Solutions solutions;
    std::array<Grid, cellCount + 1> stack; // every guess fills a cell
    stack[0] = Grid(board);
    for (int depth = 0, guesses = 0; depth >= 0 && solutions.count != SolutionCount::Multiple;) {
        Grid& grid = stack[depth];
        if (!grid.propagate() || (carefully && !lookAhead(grid))) {
            --depth;
        } else if (const auto guess = chooseGuess(grid)) {
            if (!carefully && ++guesses > mostQuickGuesses)
                return std::nullopt;
            stack[++depth] = grid;
            stack[depth].place(guess->digit, guess->cell);
            grid.ruleOut(guess->digit, guess->cell);
        } else {
            solutions.add(grid.toBoard());
            --depth;
        }
    }
    return solutions;
}

std::optional<Solutions> portableSearch(const Board& board, bool carefully)
{
    return search(board, carefully);
}

#ifdef SUDOKU_AVX2
[[gnu::target("avx2,bmi,popcnt")]] std::optional<Solutions> vectorSearch(const Board& board, bool carefully)
{
    return search(board, carefully);
}
#else
constexpr auto vectorSearch = portableSearch;
#endif

std::optional<Solutions> bestSearch(const Board& board, bool carefully)
{
    return hasAvx2() ? vectorSearch(board, carefully) : portableSearch(board, carefully);
}

} // namespace

Solutions solve(const Board& board)
{
    const auto quick = bestSearch(board, false);
    return quick ? *quick : solveCarefully(board);
}

Solutions solvePortably(const Board& board)
{
    const auto quick = portableSearch(board, false);
    return quick ? *quick : *portableSearch(board, true);
}

Solutions solveCarefully(const Board& board)
{
    return *bestSearch(board, true);
}

#else // a compiler without vector types

Solutions solve(const Board& board)
{
    return solvePlainly(board);
}

Solutions solvePortably(const Board& board)
{
    return solvePlainly(board);
}

Solutions solveCarefully(const Board& board)
{
    return solvePlainly(board);
}

#endif

} // namespace sudoku
