#pragma once

#include "core/rules/board_state.h"
#include "core/solver/slips.h"
#include "core/solver/solver.h"

namespace sudoku {

/// The grade of an answer. The first that applies is given.
enum class Mark : std::uint8_t {
    Unsure,     ///< it has a doubt
    Other,      ///< fewer than half of the clues are there: another puzzle
    Altered,    ///< some clue is changed or missing
    Wrong,      ///< it has a duplicate, or cannot be completed
    Blank,      ///< it has only the clues
    Unfinished, ///< some cell is empty
    Right,
};

/// A puzzle that was set, solved once for all its answers.
struct SetPuzzle {
    explicit SetPuzzle(const Board& puzzle)
        : clues(puzzle)
        , clueCount(puzzle.filledCount())
        , solutions(solve(puzzle))
    {
    }

    Board clues;
    int clueCount;
    Solutions solutions;
};

/// The puzzles that answers are marked against. There is at least one.
using Assignment = std::vector<SetPuzzle>;

struct Marking {
    std::size_t puzzle = 0; ///< the index of the puzzle that it answers
    Mark mark = Mark::Right;
    CellSet altered; ///< the clues that are changed or missing
    CellSet wrong;   ///< entries that differ from the solution; if that is not unique, duplicates
};

/// Marks the answer against the puzzle of which it has the largest share of clues.
Marking markingOf(const BoardState& state, const Assignment& assignment);

/// Whether every digit of `part` stands in the same cell of `whole`.
bool isPartOf(const Board& part, const Board& whole);

/// Returns a repair for each doubtful cell that would be right with another reading. Those that take the
/// cell's second reading come first.
std::vector<Slip> misreadingsIn(const BoardState& answer, const SetPuzzle& puzzle);

/// Whether a board with this mark has work on the puzzle. A copy of the bare clues has none.
bool isAttempt(Mark mark);

struct MarkedBoard {
    Board board;
    Mark mark = Mark::Right;
};

struct CountedAnswer {
    std::size_t index = 0; ///< of the fullest; another puzzle counts only if there is nothing else
    bool differ = false;   ///< some other attempt has a digit that this one has not, so the mark is unsure
};

/// Chooses among a pupil's answers to one puzzle. There must be at least one.
CountedAnswer countedAmong(const std::vector<MarkedBoard>& answers);

} // namespace sudoku
