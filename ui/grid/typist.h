#pragma once

#include "core/rules/sheet.h"
#include "ui/grid/typing_key.h"

#include <vector>

namespace sudoku::ui {

/// What a digit does.
enum class Typing { MovingOn, Staying, Notes };

/// The key table: turns a typing key into a new sheet and cursor. It remembers the keys, for Backspace.
class Typist
{
public:
    struct Outcome {
        Sheet sheet;
        Cell cursor;
        bool ranOver = false; ///< the key was refused, because typing has reached the end of the board
    };

    Outcome press(TypingKey key, const Sheet& sheet, Cell cursor, Typing typing);

    /// To be called when the cursor, the board or the kind of typing changes by any means but press().
    void interrupt();

private:
    /// How the cursor came to be where it is.
    enum class Arrival {
        Plain,
        Carried, ///< by typing column 9 of the row above, so an Enter has nothing left to do
        Spent,   ///< by typing the last cell, so there is nowhere to go
    };

    /// The state before a key.
    struct Stroke {
        Cell cursor;
        Sheet::Entry content;
        Arrival arrival;
    };

    void type(std::optional<Digit> digit, Typing typing, Outcome& outcome);
    void enter(Outcome& outcome);
    void takeBack(Outcome& outcome);
    void remember(const Outcome& before);

    std::vector<Stroke> m_strokes;
    Arrival m_arrival = Arrival::Plain;
};

} // namespace sudoku::ui
