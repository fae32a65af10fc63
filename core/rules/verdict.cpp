#include "verdict.h"

namespace sudoku {

namespace {

// Each digit is one bit. Adding two equal bits carries and OR-ing them does not, so a unit is free of
// duplicates exactly when the sum of its bits equals their OR.
struct Tally {
    unsigned sum = 0;
    unsigned any = 0;

    void add(unsigned bit)
    {
        sum += bit;
        any |= bit;
    }
};

} // namespace

Verdict verdictOf(const Board& board)
{
    std::array<Tally, 27> units;
    for (const Cell cell : allCells) {
        const unsigned bit = (1U << board.values()[cell.index()]) >> 1;
        units[cell.row()].add(bit);
        units[9 + cell.column()].add(bit);
        units[18 + cell.box()].add(bit);
    }
    bool complete = true;
    for (const Tally& unit : units) {
        if (unit.sum != unit.any)
            return Verdict::Conflict;
        complete = complete && unit.any == 0x1FF;
    }
    return complete ? Verdict::Solved : Verdict::Incomplete;
}

} // namespace sudoku
