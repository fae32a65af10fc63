#pragma once

#include "core/io/record.h"
#include "core/rules/board_state.h"

namespace sudoku::io {

/// The comma format, with a comment line before it for a title, and after it for the locks and for each cell
/// with notes, if there are any. In a file of several, an empty line parts them.
QByteArray toSheetFormat(const BoardState& state, const QString& title = {});

/// The board, with its candidates as notes, and its doubts.
BoardState stateOf(const Record& record);

struct SheetReading {
    BoardState state;
    /// Some locks or notes no longer fit the grid, and were left out.
    bool hasMisfits = false;
    /// The record's title is from a "# title:" line, and not taken from a heading.
    bool hasTitleLine = false;
};

struct SheetsReading {
    QList<SheetReading> items; ///< one for each record
    /// The text is the comma format and holds nothing that the boards and their titles do not, so saving over
    /// it loses nothing.
    bool isWhole = false;
};

/// Adds the locks and notes in `text` to the records that a Reader has found in it. A grid wins over them.
SheetsReading readSheets(const QList<Record>& records, const QByteArray& text);

} // namespace sudoku::io
