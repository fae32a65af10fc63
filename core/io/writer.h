#pragma once

#include "core/rules/board.h"

#include <QByteArray>

namespace sudoku::io {

/// The comma format: nine lines of nine fields, `.` for an empty cell, LF after every line; 162 bytes.
QByteArray toCommaFormat(const Board& board);

} // namespace sudoku::io
