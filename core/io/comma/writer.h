#pragma once

#include "core/rules/board_state.h"

#include <QString>

namespace sudoku::io {

/// The comma format: nine lines of nine fields, `.` for an empty cell, LF after every line; 162 bytes.
QByteArray toCommaFormat(const Board& board);

/// What Save writes for one board: the comma format, with a comment before it for the title, and comments
/// after it for locks, doubts and notes, if there are any. In a file of several boards, an empty line
/// separates them.
QByteArray toCommaRecord(const BoardState& state, const QString& title = {});

/// Tab-separated, with nothing for an empty cell: what a spreadsheet pastes into nine rows of nine.
QByteArray toSpreadsheetCells(const Board& board);

} // namespace sudoku::io
