#pragma once

#include "core/rules/board.h"

#include <QByteArray>
#include <QList>
#include <QPointF>

#include <array>

namespace sudoku::io {

/// The corners of a grid, in pixels of its page: the one at its first cell, and then clockwise.
using Corners = std::array<QPointF, 4>;

/// The picture that a board was read from.
struct Picture {
    static constexpr qsizetype crossingCount = 100;

    /// A JPEG, which the grids of a page share. Empty if there is no picture, or if it was not kept.
    QByteArray page;
    /// Where the ten lines each way cross on the page, row by row. Empty if no grid was found.
    QList<QPointF> crossings;
    /// The cells whose digits are in print. It is set only if some others are handwritten.
    std::optional<CellSet> printed;

    /// Returns the board without the digits that were added by hand.
    Board printedPartOf(Board board) const
    {
        for (const Cell cell : allCells) {
            if (printed && !printed->contains(cell))
                board.set(cell, std::nullopt);
        }
        return board;
    }

    bool hasGrid() const { return !crossings.isEmpty(); }
    /// Of the square of `size` cells from a row and a column on. There must be a grid.
    Corners cornersOf(int row, int column, int size) const
    {
        const int first = 10 * row + column;
        return {crossings[first], crossings[first + size], crossings[first + 11 * size],
                crossings[first + 10 * size]};
    }

    bool operator==(const Picture&) const = default;
};

} // namespace sudoku::io
