#pragma once

#include "app/terminal/console.h"

namespace sudoku::terminal {

/// The answer to a command line that asks for no work: help, the version, or a mistake.
struct Reply {
    QString text;
    bool isMistake = false;

    void printTo(Console& console) const
    {
        if (isMistake)
            console.complain(text);
        else
            console.printLine(text);
    }
};

} // namespace sudoku::terminal
