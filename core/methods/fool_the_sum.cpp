#include "core/methods/fool_the_sum.h"

#include "core/rules/verdict.h"

namespace sudoku {

// Adding +1, -1, -1, +1 at the corners of a rectangle changes the sum of no row and no column. If its two
// rows are in one band, each box has both corners of a side or neither, so no box changes either.
std::optional<Board> foolTheSum(const Board& solved)
{
    if (verdictOf(solved) != Verdict::Solved)
        return std::nullopt;
    for (const Cell a : allCells) {
        for (const Cell b : allCells) {
            if (a.row() >= b.row() || a.row() / 3 != b.row() / 3 || a.column() == b.column())
                continue;
            Board::Values values = solved.values();
            const bool staysInRange = ++values[a.index()] <= 9 && ++values[b.index()] <= 9
                                      && --values[Cell(a.row(), b.column()).index()] >= 1
                                      && --values[Cell(b.row(), a.column()).index()] >= 1;
            if (staysInRange && verdictOf(Board(values)) == Verdict::Conflict)
                return Board(values);
        }
    }
    return std::nullopt;
}

} // namespace sudoku
