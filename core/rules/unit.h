#pragma once

#include "cell.h"

#include <array>

namespace sudoku {

enum class UnitKind { Row, Column, Box };

/// A row, a column or a box: nine cells that may not hold a digit twice.
struct Unit {
    UnitKind kind = UnitKind::Row;
    int index = 0; ///< 0 to 8; boxes count in reading order

    /// The unit's cells, in reading order.
    constexpr std::array<Cell, 9> cells() const
    {
        std::array<Cell, 9> result;
        for (int k = 0; Cell & cell : result) {
            if (kind == UnitKind::Row)
                cell = {index, k};
            else if (kind == UnitKind::Column)
                cell = {k, index};
            else
                cell = {index / 3 * 3 + k / 3, index % 3 * 3 + k % 3};
            ++k;
        }
        return result;
    }

    constexpr bool contains(Cell cell) const;
    constexpr bool operator==(const Unit&) const = default;
};

/// The row, the column and the box of a cell.
constexpr std::array<Unit, 3> unitsOf(Cell cell)
{
    return {Unit{UnitKind::Row, cell.row()}, Unit{UnitKind::Column, cell.column()},
            Unit{UnitKind::Box, cell.box()}};
}

constexpr bool Unit::contains(Cell cell) const
{
    return unitsOf(cell)[static_cast<std::size_t>(kind)].index == index;
}

/// All 27 units: rows, then columns, then boxes.
inline constexpr auto allUnits = [] {
    std::array<Unit, 27> units;
    for (int n = 0; Unit & unit : units) {
        unit = {static_cast<UnitKind>(n / 9), n % 9};
        ++n;
    }
    return units;
}();

} // namespace sudoku
