#pragma once

#include "board.h"
#include "digit_set.h"

namespace sudoku {

/// A board as someone works on it. Only filled cells are locked, and only empty ones have notes.
struct Sheet {
    /// What one cell holds.
    struct Entry {
        std::optional<Digit> digit;
        DigitSet notes;
        bool locked = false;

        bool operator==(const Entry&) const = default;
    };

    Board board;
    Board clues; ///< the locked cells, with their digits
    std::array<DigitSet, cellCount> notes{};

    Sheet() = default;
    /// Not explicit: a board is a sheet on which no work has been done.
    Sheet(const Board& digits)
        : board(digits)
    {
    }

    /// A sheet on which all of `puzzle` is locked.
    static Sheet locked(const Board& puzzle)
    {
        Sheet sheet(puzzle);
        sheet.clues = puzzle;
        return sheet;
    }

    bool hasLocks() const { return clues != Board(); }
    /// What has to be solved: the clues, or without any, the whole board.
    const Board& puzzle() const { return hasLocks() ? clues : board; }

    Entry at(Cell cell) const { return {board.at(cell), notes[cell.index()], clues.at(cell).has_value()}; }

    /// Does nothing to a locked cell. A digit takes the place of any notes.
    void set(Cell cell, std::optional<Digit> digit, DigitSet pencilled = {})
    {
        if (clues.at(cell))
            return;
        board.set(cell, digit);
        notes[cell.index()] = digit ? DigitSet() : pencilled;
    }

    bool operator==(const Sheet&) const = default;
};

} // namespace sudoku
