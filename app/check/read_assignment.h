#pragma once

#include "app/terminal/console.h"
#include "core/homework/assignment_file.h"

namespace sudoku::check {

using terminal::Console;

/// Reads the puzzles that were set. Warnings go to `console`, and so does the reason if there is nothing to
/// mark against.
std::optional<AssignmentFile> readAssignment(const QString& path, Console& console);

} // namespace sudoku::check
