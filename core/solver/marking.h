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
        , solutions(solve(puzzle))
    {
    }

    Board clues;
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

/// What one pupil handed in, sorted by puzzle.
struct PupilAnswers {
    struct ToPuzzle {
        /// The index of the board that counts: the fullest, and another puzzle only if there is nothing else.
        std::optional<std::size_t> counted;
        bool differ = false; ///< some other answer has a digit that this one has not
    };

    PupilAnswers(const std::vector<BoardState>& boards, const Assignment& assignment);

    /// Whether the board is one of several answers that differ.
    bool isDisputed(std::size_t board) const;

    std::vector<Marking> markings; ///< one for each board
    std::vector<ToPuzzle> puzzles; ///< one for each puzzle
};

} // namespace sudoku
