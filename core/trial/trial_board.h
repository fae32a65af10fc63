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
    int sumOf(Unit unit) const;
    bool sumsAre45() const;
    /// Returns nothing if some number is neither a digit nor 0.
    std::optional<Board> board() const;
};

/// Returns the same boards every time, on every system. Without `thorough` there are at most 300, chosen to
/// tell the usual bugs apart; with it, every pair of cells that share a unit also holds a duplicate once.
std::vector<TrialBoard> trialBoards(TrialQuestion question, bool thorough = false);

/// The one check that a validator needs in order to say no to a board.
enum class Fault : std::uint8_t { Rows, Columns, Boxes, Range, Sums };

/// Returns nothing for a board whose answer is yes, or that several kinds of check would each catch.
std::optional<Fault> faultOf(TrialQuestion question, const TrialBoard& board);

} // namespace sudoku
