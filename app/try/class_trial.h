#pragma once

#include "app/try/options.h"

namespace sudoku::trial {

/// Builds and tries each pupil's program in a temporary folder, several at a time. It prints a line for each
/// pupil: as text, CSV or JSON.
ExitStatus tryClass(const Options& options, Console& console);

} // namespace sudoku::trial
