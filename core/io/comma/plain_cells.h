#pragma once

// Turns perfectly regular text into a board, straight from its bytes. The loops have fixed lengths and no
// early exit, so that the compiler turns them into vector instructions.

#include "core/rules/board.h"

#include <algorithm>
#include <cstring>

namespace sudoku::io::plain {

inline constexpr std::size_t rowBytes = 18; // nine cells, eight separators and LF
inline constexpr std::size_t longestGrid = 9 * (rowBytes + 1);
inline constexpr int vectorCells = 80;

/// Above 9 if `c` is neither a digit nor a dot.
inline std::uint8_t valueOfCell(std::uint8_t c)
{
    const std::uint8_t digit = c - '0';
    const std::uint8_t unlessDot = c == '.' ? 0 : 0xFF;
    return digit & unlessDot;
}

/// Takes 81 characters. Returns false if some are no cells.
inline bool convertLine(const char* bytes, Board& board)
{
    Board::Values values;
    std::uint8_t largest = 0;
    for (int index = 0; index < vectorCells; ++index) {
        const std::uint8_t value = valueOfCell(bytes[index]);
        values[index] = value;
        largest = value > largest ? value : largest;
    }
    values.back() = valueOfCell(bytes[vectorCells]);
    board = Board(values);
    return largest <= 9 && values.back() <= 9;
}

/// Takes nine rows that end in LF, with the separator of the first.
inline bool convertGrid(const char* bytes, Board& board)
{
    static constexpr auto endsRow = [] {
        std::array<std::uint8_t, cellCount> mask{};
        for (const Cell cell : allCells)
            mask[cell.index()] = cell.column() == 8 ? 0xFF : 0;
        return mask;
    }();
    const std::uint8_t separator = bytes[1];
    const std::uint8_t toLineEnd = separator ^ '\n';
    std::array<char, cellCount> cells;
    std::uint8_t misfits = bytes[2 * vectorCells + 1] ^ '\n';
    for (int index = 0; index < vectorCells; ++index) {
        cells[index] = bytes[2 * index];
        const std::uint8_t expected = separator ^ (endsRow[index] & toLineEnd);
        const std::uint8_t found = bytes[2 * index + 1];
        misfits |= found ^ expected;
    }
    cells.back() = bytes[2 * vectorCells];
    return misfits == 0 && convertLine(cells.data(), board);
}

/// The length of the line end at `bytes`, or 0.
inline std::size_t lineEnd(const char* bytes)
{
    if (bytes[0] == '\n')
        return 1;
    return bytes[0] == '\r' && bytes[1] == '\n' ? 2 : 0;
}

/// Takes nine rows that end in LF or in CRLF, and may look at `longestGrid` bytes. Returns the length of the
/// rows, or 0 if they are no such grid.
inline std::size_t readGrid(const char* bytes, Board& board)
{
    if (bytes[rowBytes - 1] != '\r')
        return convertGrid(bytes, board) ? 9 * rowBytes : 0;
    std::array<char, 9 * rowBytes> withoutReturns;
    for (std::size_t row = 0; row < 9; ++row) {
        const char* text = bytes + row * (rowBytes + 1);
        std::memcpy(&withoutReturns[row * rowBytes], text, rowBytes - 1);
        withoutReturns[row * rowBytes + rowBytes - 1] = lineEnd(text + rowBytes - 1) == 2 ? '\n' : '\0';
    }
    return convertGrid(withoutReturns.data(), board) ? longestGrid : 0;
}

/// Whether the first row, which counts from 0 to 8 or from 1 to 9, may be a header that numbers the columns.
inline bool mayStartWithHeader(const Board& board)
{
    constexpr std::array<std::uint8_t, 10> counting{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    const std::uint8_t* values = board.values().data();
    if (std::memcmp(values, counting.data() + (values[0] & 1), 9) != 0)
        return false;
    // Each digit under a header has a chance of one in nine to repeat its column's number. If sixty do not,
    // the row is the board's own.
    const auto repeatsTop = [&](Cell cell) {
        return cell.row() > 0 && board.at(cell) == board.at({0, cell.column()});
    };
    return !board.at({0, 0}) || board.filledCount() < 9 + 60 || std::ranges::any_of(allCells, repeatsTop);
}

} // namespace sudoku::io::plain
