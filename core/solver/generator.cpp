#include "core/solver/generator.h"

#include "core/rules/conflicts.h"
#include "core/solver/deduction.h"
#include "core/solver/solver.h"

#include <algorithm>

namespace sudoku {

namespace {

constexpr int cluesOfAnEasyPuzzle = 36;

template <typename Array>
Array shuffled(Array items, std::mt19937& random)
{
    std::shuffle(items.begin(), items.end(), random);
    return items;
}

/// Adds random digits until only one solution is left, and returns that.
Board randomSolution(std::mt19937& random)
{
    Board board;
    Solutions solutions;
    for (const Cell cell : shuffled(allCells, random)) {
        for (const Digit digit : shuffled(allDigits, random)) {
            board.set(cell, digit);
            solutions = solve(board);
            if (solutions.count != SolutionCount::None)
                break;
        }
        if (solutions.count == SolutionCount::Unique)
            break;
    }
    return solutions.first;
}

/// Empties cells, each with its opposite, while the solution stays unique and more than `fewest` are left.
Board thinnedOut(Board board, int fewest, std::mt19937& random)
{
    for (const Cell cell : shuffled(allCells, random)) {
        Board thinner = board;
        thinner.set(cell, std::nullopt);
        thinner.set(Cell::fromIndex(cellCount - 1 - cell.index()), std::nullopt);
        if (thinner != board && board.filledCount() > fewest && solve(thinner).count == SolutionCount::Unique)
            board = thinner;
    }
    return board;
}

} // namespace

Difficulty difficultyOf(const Board& puzzle)
{
    Candidates candidates(puzzle);
    Difficulty difficulty = Difficulty::Easy;
    while (const std::optional<Deduction> deduction = nextDeduction(candidates, Technique::HiddenPair)) {
        deduction->applyTo(candidates);
        if (!deduction->places())
            difficulty = Difficulty::Medium;
    }
    return candidates.board().filledCount() == cellCount ? difficulty : Difficulty::Hard;
}

Board newPuzzle(Difficulty difficulty, std::mt19937& random)
{
    for (;;) {
        const Board puzzle = thinnedOut(randomSolution(random),
                                        difficulty == Difficulty::Easy ? cluesOfAnEasyPuzzle : 0, random);
        if (difficultyOf(puzzle) == difficulty)
            return puzzle;
    }
}

Board boardWithDuplicates(int count, std::mt19937& random)
{
    assert(count >= 0 && count <= mostPlanted);
    for (;;) {
        Board board = thinnedOut(randomSolution(random), cluesOfAnEasyPuzzle, random);
        int planted = 0;
        for (const Cell cell : shuffled(allCells, random)) {
            Board trial = board;
            trial.set(cell, shuffled(allDigits, random).front());
            const std::vector<Conflict> conflicts = findConflicts(trial);
            if (planted < count && !board.at(cell) && std::ssize(conflicts) == planted + 1
                && cellsOf(conflicts).size() == 2 * (planted + 1)) {
                board = trial;
                ++planted;
            }
        }
        if (planted == count)
            return board;
    }
}

} // namespace sudoku
