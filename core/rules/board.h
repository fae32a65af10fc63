#pragma once

#include "cell.h"
#include "digit.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sudoku {

/// 81 cells, each empty or holding a digit. A small value that may well break the rules.
class Board
{
public:
    /// The cells in reading order, with 0 for an empty one.
    using Values = std::array<std::uint8_t, cellCount>;

    constexpr Board() = default;

    /// No value may be above 9.
    constexpr explicit Board(const Values& values)
        : m_values(values)
    {
    }

    /// Reads exactly 81 characters: `1` to `9`, and `.` or `0` for an empty cell.
    static std::optional<Board> fromLine(std::string_view line);

    /// Returns 81 characters, with `.` for an empty cell.
    std::string toLine() const;

    constexpr std::optional<Digit> at(Cell cell) const
    {
        const int value = m_values[static_cast<std::size_t>(cell.index())];
        return value == 0 ? std::nullopt : std::optional(Digit(value));
    }

    constexpr void set(Cell cell, std::optional<Digit> digit)
    {
        m_values[static_cast<std::size_t>(cell.index())] =
            static_cast<std::uint8_t>(digit ? digit->value() : 0);
    }

    constexpr const Values& values() const { return m_values; }
    int filledCount() const;

    bool operator==(const Board&) const = default;

private:
    Values m_values{};
};

} // namespace sudoku
