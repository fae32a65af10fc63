#pragma once

#include "core/solver/slips.h"
#include "core/solver/solver.h"

namespace sudoku {

/// A puzzle that may have been copied wrongly, with what is known of how it came in.
struct Copy {
    Board board;
    std::optional<Digit> pastTheEnd; ///< a digit that was typed after the last cell
    bool stoppedOneShort = false;    ///< typing ended after 80 keys
    Board secondReadings;            ///< of the doubtful cells of a picture

    bool operator==(const Copy&) const = default;
};

/// What to check against the original.
struct CopyReview {
    std::vector<Slip> slips; ///< the likeliest first
    // These two are set if the board has no duplicate and yet no solution.
    CellSet dead;
    CellSet contradiction; ///< set only if there is neither a slip nor a dead cell
    /// The one digit that breaks the symmetry of a board that has a solution. Either it is stray, or the clue
    /// opposite it was left out.
    std::optional<Cell> unpaired;
};

/// Takes some milliseconds if the copy has no solution. It stops early, with a part of the review, once
/// `cancelled` returns true.
CopyReview reviewOf(const Copy& copy, const std::function<bool()>& cancelled = {});

/// Whether reviewOf() may find anything in a copy with this many solutions. It is much quicker.
bool needsReview(const Copy& copy, SolutionCount count);

} // namespace sudoku
