#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstdint>

namespace sudoku {

/// One of the digits 1 to 9. The content of a cell is a `std::optional<Digit>`.
class Digit
{
public:
    /// `value` must be in 1 to 9.
    constexpr explicit Digit(int value)
        : m_value(static_cast<std::uint8_t>(value))
    {
        assert(value >= 1 && value <= 9);
    }

    constexpr int value() const { return m_value; }
    constexpr auto operator<=>(const Digit&) const = default;

private:
    std::uint8_t m_value;
};

inline constexpr std::array allDigits{Digit(1), Digit(2), Digit(3), Digit(4), Digit(5),
                                      Digit(6), Digit(7), Digit(8), Digit(9)};

} // namespace sudoku
