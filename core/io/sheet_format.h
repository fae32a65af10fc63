#pragma once

#include "core/rules/sheet.h"

#include <QByteArray>

namespace sudoku::io {

/// The comma format, and after it a comment line for the locks and for each cell with notes, if there are
/// any.
QByteArray toSheetFormat(const Sheet& sheet);

struct SheetReading {
    Sheet sheet;
    /// Some locks or notes no longer fit the grid, and were left out.
    bool hasMisfits = false;
    /// The text is the comma format and holds nothing that the sheet does not, so saving over it loses
    /// nothing.
    bool isWhole = false;
};

/// Adds the locks and notes in `text` to `board`, which a Reader has found in it. The grid wins over them.
SheetReading readSheet(const Board& board, const QByteArray& text);

} // namespace sudoku::io
