#include "core/rules/verdict.h"
#include "core/solver/deduction.h"
#include "core/solver/matching.h"
#include "core/solver/solver.h"

namespace sudoku {

namespace {

bool everyUnitHasRoom(const Candidates& candidates)
{
    for (const Unit unit : allUnits) {
        PlacesInUnit places{};
        for (int k = 0; const Cell cell : unit.cells()) {
            for (const Digit digit : allDigits) {
                if (candidates.board().at(cell) == digit || candidates.at(cell).contains(digit))
                    places[digit.value() - 1] |= 1U << k;
            }
            ++k;
        }
        if (!canPlaceAllDigits(places))
            return false;
    }
    return true;
}

/// Fills in what is forced, then tries each digit of the cell that has fewest.
void search(Candidates candidates, Solutions& solutions)
{
    while (const auto single = nextDeduction(candidates, Technique::NakedSingle))
        single->applyTo(candidates);
    if (!everyUnitHasRoom(candidates))
        return;

    std::optional<Cell> tightest;
    for (const Cell cell : allCells) {
        if (!candidates.board().at(cell)
            && (!tightest || candidates.at(cell).size() < candidates.at(*tightest).size()))
            tightest = cell;
    }
    if (!tightest) {
        solutions.add(candidates.board());
        return;
    }
    for (const Digit digit : allDigits) {
        if (candidates.at(*tightest).contains(digit) && solutions.count != SolutionCount::Multiple) {
            Candidates guess = candidates;
            guess.place(*tightest, digit);
            search(guess, solutions);
        }
    }
}

} // namespace

Solutions solvePlainly(const Board& board)
{
    Solutions solutions;
    if (verdictOf(board) != Verdict::Conflict)
        search(Candidates(board), solutions);
    return solutions;
}

} // namespace sudoku
