#pragma once

#include "core/rules/board.h"

#include <QByteArray>

namespace sudoku::io {

/// The comma format: nine lines of nine fields, `.` for an empty cell, LF after every line; 162 bytes.
QByteArray toCommaFormat(const Board& board);

/// Tab-separated, with nothing for an empty cell: what a spreadsheet pastes into nine rows of nine.
QByteArray toSpreadsheetCells(const Board& board);

/// Whether the text is one board in the comma format and no more, so that writing over it loses nothing.
bool isBareCommaFormat(const QByteArray& bytes);

} // namespace sudoku::io
