#include "board_state.h"

#include "unit.h"
#include "verdict.h"

namespace sudoku {

DigitSet BoardState::roomIn(Cell cell) const
{
    DigitSet digits = board.at(cell) ? DigitSet() : DigitSet::all();
    for (const Unit unit : unitsOf(cell)) {
        for (const Cell other : unit.cells()) {
            if (const std::optional<Digit> digit = board.at(other))
                digits.erase(*digit);
        }
    }
    return digits;
}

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

void BoardState::fillInNotes()
{
    for (const Cell cell : allCells)
        notes[cell.index()] = clues.at(cell) ? DigitSet() : DigitSet::all();
}

void BoardState::toggleNote(const CellSet& cells, Digit digit)
{
    const auto canTake = [&](Cell cell) { return cells.contains(cell) && roomIn(cell).contains(digit); };
    const bool adds = std::ranges::any_of(
        allCells, [&](Cell cell) { return canTake(cell) && !notes[cell.index()].contains(digit); });
    for (const Cell cell : allCells) {
        if (canTake(cell) && notes[cell.index()].contains(digit) != adds)
            notes[cell.index()].toggle(digit);
    }
}

void BoardState::erase(const CellSet& cells)
{
    const bool hasNotes = std::ranges::any_of(
        allCells, [&](Cell cell) { return cells.contains(cell) && !at(cell).notes.empty(); });
    for (const Cell cell : allCells) {
        if (cells.contains(cell) && board.at(cell).has_value() != hasNotes)
            place(cell, std::nullopt);
    }
}

} // namespace sudoku
