#pragma once

#include "app/try/source.h"

namespace sudoku::trial {

/// Returns the source with what LeetCode provides before it, and with a main after it that reads a board as
/// one line and prints true or false. A compiler's errors keep their line numbers.
QByteArray withDriver(const Source& source);

} // namespace sudoku::trial
