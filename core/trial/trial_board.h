#pragma once

#include "core/rules/board.h"
#include "core/rules/unit.h"

#include <string>
#include <vector>

namespace sudoku {

/// What a validator on trial is asked of each board.
enum class TrialQuestion : std::uint8_t { Valid, Solved };

/// A board to try a validator on.
struct TrialBoard {
    std::string name; ///< fit for a file's name
    /// In reading order. For "valid?", 0 is an empty cell; for "solved?" it is one of the numbers out of
    /// range.
    std::array<int, cellCount> numbers{};
    bool answer = false;

    int at(Cell cell) const { return numbers[cell.index()]; }
    int filledCount() const;
    std::array<int, 9> numbersOf(Unit unit) const;
    int sumOf(Unit unit) const;
    bool sumsAre45() const;
    /// Returns nothing if some number is neither a digit nor 0.
    std::optional<Board> board() const;
};

/// What a validator has said of a board.
struct TrialAnswer {
    TrialBoard board;
    bool given = false;
};

/// Returns the same boards every time, on every system. Without `thorough` there are at most 300, chosen to
/// tell the usual bugs apart; with it, every pair of cells that share a unit also holds a duplicate once.
std::vector<TrialBoard> trialBoards(TrialQuestion question, bool thorough = false);

} // namespace sudoku
