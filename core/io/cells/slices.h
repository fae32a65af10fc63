#pragma once

#include "core/io/cells/cell_table.h"

namespace sudoku::io {

/// A row or a column of a table, classified by the part it can play in a board.
struct Slice {
    enum Role : std::uint8_t {
        Content,  ///< cell values: it belongs to some board
        Blank,    ///< an empty row or column of a board, or padding
        FromOne,  ///< 1 to 9: a numbering, or part of a board
        FromZero, ///< 0 to 8: a numbering, or part of a board
        Odd,      ///< more words or large numbers than cells: part of a board only if the board needs it
        Aside,    ///< a title, labels, notes or sums: never part of a board
    };

    Role role = Blank;
    Gap gap; ///< the gap before this slice

    bool isPadding() const { return role == Blank || role == Aside; }
    bool holdsValues() const { return role == Content || role == FromOne || role == FromZero; }
};

using Slices = std::vector<Slice>;

enum class Axis { Rows, Columns };

/// Classifies the rows or the columns of `region` by the cells within it. Unless `seesFormulas`, a formula
/// counts as an empty cell.
Slices slicesOf(const CellTable& table, const Region& region, Axis axis, bool seesFormulas);

/// Cuts `region` at its clearest breaks along `axis`; `slices` are its slices on that axis. Returns no parts
/// if every break could as well be inside a board.
std::vector<Region> cut(const Region& region, Axis axis, const Slices& slices);

} // namespace sudoku::io
