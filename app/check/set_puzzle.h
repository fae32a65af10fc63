#pragma once

#include "app/terminal/console.h"
#include "core/solver/marking.h"

namespace sudoku::check {

using terminal::Console;

/// Reads the one puzzle in a file: its locked clues, if it has any, and else its board. Warnings go to
/// `console`, and so does the reason if there is no puzzle to mark against.
std::optional<SetPuzzle> readSetPuzzle(const QString& path, Console& console);

} // namespace sudoku::check
