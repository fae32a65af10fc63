#pragma once

#include "digit.h"

#include <bit>

namespace sudoku {

class DigitSet
{
public:
    static constexpr DigitSet all()
    {
        DigitSet set;
        set.m_bits = 0x1FF;
        return set;
    }

    constexpr bool contains(Digit digit) const { return (m_bits & bitOf(digit)) != 0; }
    constexpr void insert(Digit digit) { m_bits |= bitOf(digit); }
    constexpr void erase(Digit digit) { m_bits &= ~bitOf(digit); }
    constexpr void toggle(Digit digit) { m_bits ^= bitOf(digit); }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    /// The set must not be empty.
    constexpr Digit lowest() const { return Digit(std::countr_zero(m_bits) + 1); }

    constexpr bool operator==(const DigitSet&) const = default;

private:
    static constexpr std::uint16_t bitOf(Digit digit) { return 1U << (digit.value() - 1); }

    std::uint16_t m_bits = 0;
};

} // namespace sudoku
