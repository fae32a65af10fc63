#include "board_state.h"

#include "verdict.h"

namespace sudoku {

namespace {

DigitSet digitsSeenFrom(Cell cell, const Board& board)
{
    DigitSet digits;
    for (const Cell other : allCells) {
        if (other != cell && other.sees(cell) && board.at(other))
            digits.insert(*board.at(other));
    }
    return digits;
}

/// The notes of a cell, whether they show or lie under its digit.
DigitSet& notesOf(BoardState& state, Cell cell)
{
    return (state.board.at(cell) ? state.coveredNotes : state.notes)[cell.index()];
}

} // namespace

CellSet BoardState::doubtfulCells() const
{
    CellSet cells;
    for (const Cell cell : allCells) {
        if (isAllDoubtful || doubts[cell.index()])
            cells.insert(cell);
    }
    return cells;
}

bool BoardState::isUnsure() const
{
    const CellSet doubtful = doubtfulCells();
    Board sure;
    for (const Cell cell : allCells)
        sure.set(cell, doubtful.contains(cell) ? std::nullopt : board.at(cell));
    return !doubtful.empty() && verdictOf(sure) != Verdict::Conflict;
}

void BoardState::place(Cell cell, std::optional<Digit> digit)
{
    if (clues.at(cell))
        return;
    const std::optional<Digit> old = board.at(cell);
    const DigitSet own = notesOf(*this, cell);
    const DigitSet taken = takenNotes[cell.index()];
    set(cell, digit);
    if (!old && !digit)
        return;
    notesOf(*this, cell) = own;
    takenNotes[cell.index()] = taken;

    for (const Cell other : allCells) {
        if (other == cell || !other.sees(cell))
            continue;
        DigitSet& kept = notesOf(*this, other);
        DigitSet& gone = takenNotes[other.index()];
        if (old && gone.contains(*old) && !digitsSeenFrom(other, board).contains(*old)) {
            gone.erase(*old);
            kept.insert(*old);
        }
        if (digit && kept.contains(*digit)) {
            kept.erase(*digit);
            gone.insert(*digit);
        }
    }
}

void BoardState::fillInNotes()
{
    for (const Cell cell : allCells) {
        takenNotes[cell.index()] = digitsSeenFrom(cell, board);
        notesOf(*this, cell) = DigitSet::all() - takenNotes[cell.index()];
    }
}

} // namespace sudoku
