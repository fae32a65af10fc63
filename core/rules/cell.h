#pragma once

#include <array>
#include <bitset>
#include <cassert>
#include <compare>
#include <cstdint>

namespace sudoku {

inline constexpr int cellCount = 81;

/// A place on the board. Rows, columns and boxes count from 0; only text for people counts from 1.
class Cell
{
public:
    constexpr Cell() = default;

    /// `row` and `column` must be in 0 to 8.
    constexpr Cell(int row, int column)
        : m_index(static_cast<std::uint8_t>(row * 9 + column))
    {
        assert(row >= 0 && row < 9 && column >= 0 && column < 9);
    }

    /// `index` counts in reading order and must be in 0 to 80.
    static constexpr Cell fromIndex(int index) { return {index / 9, index % 9}; }

    constexpr int index() const { return m_index; }
    constexpr int row() const { return m_index / 9; }
    constexpr int column() const { return m_index % 9; }
    constexpr int box() const { return row() / 3 * 3 + column() / 3; }

    /// Whether the two share a row, a column or a box. A cell sees itself.
    constexpr bool sees(Cell other) const
    {
        return row() == other.row() || column() == other.column() || box() == other.box();
    }

    constexpr auto operator<=>(const Cell&) const = default;

private:
    std::uint8_t m_index = 0;
};

/// Every cell, in reading order.
inline constexpr auto allCells = [] {
    std::array<Cell, cellCount> cells;
    for (int index = 0; Cell & cell : cells)
        cell = Cell::fromIndex(index++);
    return cells;
}();

class CellSet
{
public:
    static CellSet of(Cell cell)
    {
        CellSet cells;
        cells.insert(cell);
        return cells;
    }

    void insert(Cell cell) { m_bits.set(static_cast<std::size_t>(cell.index())); }
    bool contains(Cell cell) const { return m_bits.test(static_cast<std::size_t>(cell.index())); }
    bool empty() const { return m_bits.none(); }
    int size() const { return static_cast<int>(m_bits.count()); }
    bool operator==(const CellSet&) const = default;

private:
    std::bitset<cellCount> m_bits;
};

} // namespace sudoku
