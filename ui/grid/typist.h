#pragma once

#include "core/rules/board_state.h"
#include "core/rules/digit.h"

#include <optional>
#include <vector>

#include <QChar>

class QKeyEvent;

namespace sudoku::ui {

/// What a key means to someone typing a board, whatever the keyboard layout.
struct TypingKey {
    enum Kind { Fill, Note, Blank, Comma, Enter, Backspace, Delete };

    Kind kind = Blank;
    std::optional<Digit> digit; ///< set for Fill and Note

    /// Returns nothing for a key that does not type, such as an arrow or a shortcut.
    static std::optional<TypingKey> of(const QKeyEvent& event);
    /// Interprets a character from a key or an input method.
    static std::optional<TypingKey> of(QChar character);

    bool operator==(const TypingKey&) const = default;
};

/// What a typed digit does.
enum class Typing {
    MovingOn, ///< fills the cell and moves to the next; from a doubtful cell, to the next doubt
    Staying,  ///< fills the cell and stays, but moves from a doubtful cell to the next doubt
    Pinned,   ///< fills the cell and always stays
    Notes,    ///< toggles a note
};

/// Turns a typing key into a new board state and cursor. It remembers earlier states, for Backspace.
class Typist
{
public:
    struct Outcome {
        BoardState state;
        Cell cursor;
        bool typedPastEnd = false; ///< typing had reached the end of the board, so the key went into no cell
    };

    Outcome press(TypingKey key, const BoardState& state, Cell cursor, Typing typing);

    /// Call this when the cursor, the board or the kind of typing changes by any means but press().
    void interrupt();

    /// Whether typing has reached the last cell but not filled it, as after 80 keys.
    bool isOneShort() const;

private:
    /// How the cursor came to be where it is.
    enum class Arrival {
        Plain,
        Wrapped,  ///< by typing column 9 of the row above, so an Enter has nothing left to do
        OneShort, ///< by typing the last cell but one
        AtEnd,    ///< by typing the last cell, so there is nowhere to go
        Overrun,  ///< as AtEnd, and a further key has been typed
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
