#pragma once

#include "core/rules/board.h"

#include <functional>
#include <vector>

namespace sudoku {

/// A single mistake in copying, named by the change that would repair it.
struct Slip {
    enum Kind : std::uint8_t {
        OtherDigit,
        MoveLeft, ///< the digit belongs in the empty cell beside it
        MoveRight,
        ShiftLeft, ///< so does the rest of its row: a blank was typed twice, or left out
        ShiftRight,
    };

    Kind kind = OtherDigit;
    Cell cell; ///< where the digit stands now
    Board repaired;

    bool operator==(const Slip&) const = default;
};

/// For a board with no solution: each single change that leaves exactly one. A change loses no digit off the
/// end of a row. Each repaired board is listed once, under the first kind that gives it. It stops early, with
/// part of the list, once `cancelled` returns true.
std::vector<Slip> findSlips(const Board& board, const std::function<bool()>& cancelled = {});

/// The cells of which any one can be emptied to leave a board that has a solution.
CellSet removableCells(const Board& board);

/// The empty cells whose row, column and box have every digit between them.
CellSet deadCells(const Board& board);

CellSet differences(const Board& a, const Board& b);

} // namespace sudoku
