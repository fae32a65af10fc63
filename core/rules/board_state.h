#pragma once

#include "board.h"
#include "digit_set.h"

#include <algorithm>
#include <utility>

namespace sudoku {

/// Marks a cell whose reading is not sure, until the user confirms or corrects it.
struct CellDoubt {
    std::optional<Digit> secondReading;

    bool operator==(const CellDoubt&) const = default;
};

struct CellContent {
    std::optional<Digit> digit;
    DigitSet notes;
    bool locked = false;
    std::optional<CellDoubt> doubt;

    bool operator==(const CellContent&) const = default;
};

/// A board as someone works on it. Only filled cells are locked.
struct BoardState {
    Board board;
    Board clues;                             ///< the locked cells, with their digits
    std::array<DigitSet, cellCount> notes{}; ///< as the user left them; at() gives those that show
    std::array<std::optional<CellDoubt>, cellCount> doubts{};
    bool isAllDoubtful = false; ///< any cell may hold something else, until the user confirms the board
    // The members that follow only help with typing, and are not saved in a board file.
    std::optional<Digit> pastTheEnd; ///< a digit that was typed, or pushed, past the last cell
    Board entries; ///< while unlocked: the digits that were not clues, and have not changed since
    BoardState() = default;
    /// This is implicit, since a Board is just a state with no locks, notes or doubts.
    BoardState(const Board& digits)
        : board(digits)
    {
    }

    /// A board on which all of `puzzle` is locked.
    static BoardState locked(const Board& puzzle)
    {
        BoardState state(puzzle);
        state.clues = puzzle;
        return state;
    }

    /// Makes the filled cells clues. After unlock(), the user's own entries stay unlocked.
    void lock()
    {
        for (const Cell cell : allCells)
            clues.set(cell, entries.at(cell) ? std::nullopt : board.at(cell));
        if (!hasLocks())
            clues = board;
        entries = {};
        pastTheEnd.reset();
    }
    void unlock()
    {
        for (const Cell cell : allCells)
            entries.set(cell, clues.at(cell) ? std::nullopt : board.at(cell));
        clues = {};
    }

    bool hasLocks() const { return clues != Board(); }
    /// Returns the puzzle to solve: the clues, or the whole board if nothing is locked.
    const Board& puzzle() const { return hasLocks() ? clues : board; }

    CellContent at(Cell cell) const
    {
        return {board.at(cell), notes[cell.index()].empty() ? DigitSet() : notes[cell.index()] & roomIn(cell),
                clues.at(cell).has_value(), doubts[cell.index()]};
    }

    /// The notes that can show in a cell: none if it is filled, and none that its row, column or box holds.
    DigitSet roomIn(Cell cell) const;

    int doubtCount() const
    {
        return cellCount - static_cast<int>(std::ranges::count(doubts, std::optional<CellDoubt>()));
    }
    bool hasDoubt() const { return isAllDoubtful || doubtCount() > 0; }
    CellSet doubtfulCells() const;
    /// Whether a doubt stands in the way of a verdict. It does unless the sure cells have a duplicate.
    bool isUnsure() const;
    /// Returns the next doubtful cell in reading order, wrapping round as far as `cell` itself.
    std::optional<Cell> doubtAfter(Cell cell) const
    {
        for (int step = 1; step <= cellCount; ++step) {
            if (const int index = (cell.index() + step) % cellCount; doubts[index])
                return Cell::fromIndex(index);
        }
        return std::nullopt;
    }
    /// Returns the second readings of the doubtful cells. The other cells are empty.
    Board secondReadings() const
    {
        Board readings;
        for (const Cell cell : allCells)
            readings.set(cell, doubts[cell.index()].value_or(CellDoubt()).secondReading);
        return readings;
    }

    /// Sets a cell and its notes, unless it is locked. Any doubt is cleared.
    void set(Cell cell, std::optional<Digit> digit, DigitSet pencilled = {})
    {
        if (clues.at(cell))
            return;
        board.set(cell, digit);
        entries.set(cell, std::nullopt);
        doubts[cell.index()].reset();
        notes[cell.index()] = pencilled;
    }

    /// Types a digit into a cell, or erases the cell, unless it is locked. Only erasing an empty cell clears
    /// its notes.
    void place(Cell cell, std::optional<Digit> digit)
    {
        set(cell, digit, digit || board.at(cell) ? notes[cell.index()] : DigitSet());
    }
    /// Notes all nine digits in every cell that is no clue, so that those that a cell can take always show.
    void fillInNotes();
    /// Notes the digit in those of the cells that can take it or, if they all have it, takes it out.
    void toggleNote(const CellSet& cells, Digit digit);
    /// Clears the notes of the cells or, if none show, their digits.
    void erase(const CellSet& cells);

    // pushFrom() and pullTo() move digits, notes and doubts in reading order, and need a board without locks.
    /// Makes `cell` empty by moving it, and all that follows, one cell on.
    void pushFrom(Cell cell)
    {
        pastTheEnd = board.at(allCells.back());
        for (int index = cellCount - 1; index > cell.index(); --index)
            copy(allCells[index - 1], allCells[index]);
        set(cell, std::nullopt);
    }
    /// Drops `cell`, and moves all that follows one cell back.
    void pullTo(Cell cell)
    {
        for (int index = cell.index(); index < cellCount - 1; ++index)
            copy(allCells[index + 1], allCells[index]);
        set(allCells.back(), std::exchange(pastTheEnd, std::nullopt));
    }

    bool operator==(const BoardState&) const = default;

private:
    void copy(Cell from, Cell to)
    {
        set(to, board.at(from), notes[from.index()]);
        doubts[to.index()] = doubts[from.index()];
    }
};

} // namespace sudoku
