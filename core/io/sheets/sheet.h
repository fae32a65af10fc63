#pragma once

#include "core/io/cells/cell_table.h"

namespace sudoku::io {

/// How heavy the lines round a cell are: 0 for none, 1 for thin, 2 for thick.
struct Borders {
    std::uint8_t left = 0;
    std::uint8_t right = 0;
    std::uint8_t top = 0;
    std::uint8_t bottom = 0;

    bool operator==(const Borders&) const = default;
};

/// A cell that holds something or has a border. Row and column count from 1.
struct SheetCell {
    qint64 row = 0;
    int column = 0;
    QString text; ///< for a formula, its stored value
    bool isFormula = false;
    Borders borders;
};

/// A sheet of a workbook, or a table of a web page. Only the cells that the file lists are stored.
struct StoredSheet {
    QString name;
    CellTable::Kind kind = CellTable::Sheet;
    std::vector<SheetCell> cells; ///< in reading order
};

} // namespace sudoku::io
