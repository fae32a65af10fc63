#pragma once

#include "core/rules/board_state.h"
#include "ui/grid/typing_key.h"

#include <vector>

namespace sudoku::ui {

/// What a digit does.
enum class Typing { MovingOn, Staying, Notes };

/// The key table: turns a typing key into a new board and cursor. It remembers the keys, for Backspace.
class Typist
{
public:
    struct Outcome {
        BoardState state;
        Cell cursor;
        bool ranOver = false; ///< typing had reached the end of the board, so the key went into no cell
    };

    Outcome press(TypingKey key, const BoardState& state, Cell cursor, Typing typing);

    /// To be called when the cursor, the board or the kind of typing changes by any means but press().
    void interrupt();

    /// Whether typing has come as far as the last cell, and not filled it: after 80 keys.
    bool isOneShort() const;

private:
    /// How the cursor came to be where it is.
    enum class Arrival {
        Plain,
        Wrapped,  ///< by typing column 9 of the row above, so an Enter has nothing left to do
        OneShort, ///< by typing the last cell but one
        AtEnd,    ///< by typing the last cell, so there is nowhere to go
        Overrun,  ///< the same, and a key has been typed past it
    };

    /// The state before a key.
    struct Snapshot {
        Cell cursor;
        BoardState state;
        Arrival arrival;
    };

    void type(std::optional<Digit> digit, Typing typing, Outcome& outcome);
    void enter(Outcome& outcome);
    void takeBack(Outcome& outcome);
    void pushHistory(const Outcome& before);

    std::vector<Snapshot> m_history;
    Arrival m_arrival = Arrival::Plain;
};

} // namespace sudoku::ui
