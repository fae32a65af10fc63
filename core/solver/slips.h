#pragma once

#include "core/rules/board.h"

#include <functional>
#include <vector>

namespace sudoku {

/// A single mistake in copying, named by the change that would repair it.
struct Slip {
    /// Of two kinds within one row, the earlier is preferred.
    enum Kind : std::uint8_t {
        OtherDigit,
        MoveLeft, ///< the digit belongs in the empty cell beside it
        MoveRight,
        ShiftLeft, ///< the rest of its row moves too: a blank was typed twice, or left out
        ShiftRight,
        StrayDigit, ///< the cell belongs empty
        PushRest,   ///< a blank was left out before the digit, so all the rest belongs one cell on
        PullRest,   ///< the cell is a blank too many
    };

    Kind kind = OtherDigit;
    Cell cell; ///< where the digit, or the blank, stands now
    Board repaired;

    bool movesTheRest() const { return kind == PushRest || kind == PullRest; }
    bool operator==(const Slip&) const = default;
};

/// Each single change that leaves the board with exactly one solution, the likeliest first. Only StrayDigit
/// loses a digit, and each repaired board is listed once, under the first kind that gives it. For a board
/// that has several solutions, only the rest of the board is moved.
///
/// `pastTheEnd` is a digit that was typed after the last cell. The search stops early, with part of the list,
/// once `cancelled` returns true.
std::vector<Slip> findSlips(const Board& board, std::optional<Digit> pastTheEnd = {},
                            const std::function<bool()>& cancelled = {});

/// Returns a few filled cells that leave no solution even by themselves, so that at least one is wrong. The
/// set is empty if the board has a solution.
CellSet contradictionIn(const Board& board);

/// The empty cells whose row, column and box have every digit between them.
CellSet deadCells(const Board& board);

/// Returns the digits whose opposite cell, under a half turn, is empty. Most printed puzzles have none.
CellSet unpairedDigits(const Board& board);
Cell oppositeOf(Cell cell);

CellSet differences(const Board& a, const Board& b);

} // namespace sudoku
