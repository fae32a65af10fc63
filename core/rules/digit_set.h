#pragma once

#include "digit.h"

#include <bit>

namespace sudoku {

class DigitSet
{
public:
    static constexpr DigitSet all() { return withBits(0x1FF); }
    static constexpr DigitSet of(Digit digit) { return withBits(bitOf(digit)); }

    constexpr bool contains(Digit digit) const { return (m_bits & bitOf(digit)) != 0; }
    constexpr void insert(Digit digit) { m_bits |= bitOf(digit); }
    constexpr void erase(Digit digit) { m_bits &= ~bitOf(digit); }
    constexpr void toggle(Digit digit) { m_bits ^= bitOf(digit); }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    /// The set must not be empty.
    constexpr Digit lowest() const { return Digit(std::countr_zero(m_bits) + 1); }

    constexpr DigitSet operator|(DigitSet other) const { return withBits(m_bits | other.m_bits); }
    constexpr DigitSet operator&(DigitSet other) const { return withBits(m_bits & other.m_bits); }
    constexpr DigitSet operator-(DigitSet other) const { return withBits(m_bits & ~other.m_bits); }
    constexpr bool operator==(const DigitSet&) const = default;

private:
    static constexpr DigitSet withBits(int bits)
    {
        DigitSet set;
        set.m_bits = static_cast<std::uint16_t>(bits);
        return set;
    }
    static constexpr std::uint16_t bitOf(Digit digit) { return 1U << (digit.value() - 1); }

    std::uint16_t m_bits = 0;
};

} // namespace sudoku
