#pragma once

#include "core/rules/board.h"

#include <QByteArray>

namespace sudoku::io {

/// The comma format: nine lines of nine fields, `.` for an empty cell, LF after every line; 162 bytes.
QByteArray toCommaFormat(const Board& board);

/// Tab-separated, with nothing for an empty cell: what a spreadsheet pastes into nine rows of nine.
QByteArray toSpreadsheetCells(const Board& board);

} // namespace sudoku::io
