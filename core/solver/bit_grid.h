#pragma once

// The state of the fast solver, and the reasoning that it does without guessing. It is written with the
// vector types of GCC and Clang, and is all inlined, so that each caller gets it in its own instruction set.

#include "core/rules/board.h"

#include <array>
#include <bit>

namespace sudoku::bits {

/// A band is three rows, and has a bit for each of its 27 cells, in reading order. A vector holds the places
/// where two digits can still go: the three bands of one, an unused lane, and the same for the other.
using Vector = std::uint32_t __attribute__((vector_size(32)));
using Bands = std::array<std::uint32_t, 3>;

inline constexpr std::uint32_t wholeBand = 0777'777'777; // an octal digit is a triple: one row of one box
inline constexpr std::uint32_t tripleStarts = 0111'111'111;
inline constexpr std::uint32_t rowStarts = 0001'001'001;
inline constexpr Vector everyCell{wholeBand, wholeBand, wholeBand, 0, wholeBand, wholeBand, wholeBand, 0};

#define SUDOKU_INLINE [[gnu::always_inline]] inline

/// The lanes of `v` in another order.
template <std::uint32_t... Lanes>
SUDOKU_INLINE Vector reordered(const Vector& v)
{
#if __has_builtin(__builtin_shufflevector) // Clang, and GCC from 12
    return __builtin_shufflevector(v, v, Lanes...);
#else
    return __builtin_shuffle(v, Vector{Lanes...});
#endif
}

SUDOKU_INLINE bool any(const Vector& v)
{
    using Half = std::uint64_t __attribute__((vector_size(16)));
#if __has_builtin(__builtin_shufflevector)
    const auto folded = std::bit_cast<Half>(__builtin_shufflevector(v, v, 0, 1, 2, 3)
                                            | __builtin_shufflevector(v, v, 4, 5, 6, 7));
#else
    struct Halves {
        Half low;
        Half high;
    };
    const auto halves = __builtin_bit_cast(Halves, v);
    const Half folded = halves.low | halves.high;
#endif
    return (folded[0] | folded[1]) != 0;
}

SUDOKU_INLINE Vector otherDigit(const Vector& v)
{
    return reordered<4, 5, 6, 7, 0, 1, 2, 3>(v);
}

// These four give each position the bit of the next band, row, box, or column of its box, cyclically.
SUDOKU_INLINE Vector nextBand(const Vector& v)
{
    return reordered<1, 2, 0, 3, 5, 6, 4, 7>(v);
}

SUDOKU_INLINE Vector nextRow(const Vector& v)
{
    return v >> 9 | (v << 18 & wholeBand);
}

SUDOKU_INLINE Vector nextBox(const Vector& v)
{
    return (v >> 3 & 0077'077'077) | (v << 6 & 0700'700'700);
}

SUDOKU_INLINE Vector nextColumn(const Vector& v)
{
    return (v >> 1 & 0333'333'333) | (v << 2 & 0444'444'444);
}

/// Sets all nine bits of each row that has any. Adding 255 to a row's low eight bits carries into its ninth
/// unless they are all 0, and the subtraction spreads that ninth bit over the row.
SUDOKU_INLINE Vector rowsWithAny(const Vector& v)
{
    constexpr std::uint32_t lowEight = 0377'377'377;
    const Vector flags = (((v & lowEight) + lowEight) | v) & 0400'400'400;
    return (flags + flags) - (flags >> 8);
}

/// Locked candidates. Within a band a digit takes one triple in each row and each box, like rooks on a 3x3
/// board. So a triple stays possible only if one of the two diagonals through the other rows and boxes is.
SUDOKU_INLINE Vector possibleTriples(const Vector& triples)
{
    const Vector second = nextBox(triples);
    const Vector third = nextBox(second);
    return triples & nextRow((second & nextRow(third)) | (third & nextRow(second)));
}

/// Does what possibleTriples() does, for the bands and columns of a stack.
SUDOKU_INLINE Vector possibleColumns(const Vector& columns)
{
    const Vector second = nextColumn(columns);
    const Vector third = nextColumn(second);
    return columns & nextBand((second & nextBand(third)) | (third & nextBand(second)));
}

/// The cells that have at least one, two and three candidates.
struct CandidateCounts {
    Vector one{};
    Vector two{};
    Vector three{};
};

class Grid
{
public:
    SUDOKU_INLINE explicit Grid(const Board& board)
    {
        m_places = {};
        std::array<Bands, 10> cellsOf{}; // indexed by value, so the empty cells are first
        for (int band = 0; band < 3; ++band) {
            for (int bit = 0; bit < 27; ++bit)
                cellsOf[board.values()[27 * band + bit]][band] |= 1U << bit;
        }
        // Each clue is now the only candidate of its cell, and propagate() does the rest.
        for (int digit = 0; digit < 9; ++digit) {
            for (int band = 0; band < 3; ++band)
                m_places[digit / 2][digit % 2 * 4 + band] = cellsOf[0][band] | cellsOf[digit + 1][band];
        }
    }

    Grid() = default;

    // Here digits count from 0, and cells are their indices.
    SUDOKU_INLINE std::uint32_t places(int digit, int band) const
    {
        return m_places[digit / 2][digit % 2 * 4 + band];
    }
    SUDOKU_INLINE bool allows(int digit, int cell) const
    {
        return (places(digit, cell / 27) >> cell % 27 & 1) != 0;
    }

    SUDOKU_INLINE void ruleOut(int digit, int cell)
    {
        m_places[digit / 2] &= ~inLane(digit, cell, 1U << cell % 27);
    }

    /// Removes the digit from the rest of the cell's row. propagate() draws the other consequences.
    SUDOKU_INLINE void place(int digit, int cell)
    {
        m_places[digit / 2] &= ~inLane(digit, cell, 0777U << (cell % 27 / 9 * 9) ^ 1U << cell % 27);
    }

    /// Applies singles and locked candidates until nothing changes. Returns false on a contradiction.
    SUDOKU_INLINE bool propagate()
    {
        Places places = m_places;
        for (;;) {
            const Places before = places;
            Vector faults = placeSingles(places);
            faults |= applyLockedCandidates<0, 3>(places) | applyLockedCandidates<3, 2>(places);
            if (any(faults))
                return false;
            Vector changes{};
            for (std::size_t pair = 0; pair < places.size(); ++pair)
                changes |= places[pair] ^ before[pair];
            if (!any(changes))
                break;
        }
        m_places = places;
        return true;
    }

    SUDOKU_INLINE CandidateCounts candidateCounts() const { return candidateCountsOf(m_places); }

    /// Every cell must have just one candidate.
    SUDOKU_INLINE Board toBoard() const
    {
        Board::Values values{};
        for (int digit = 0; digit < 9; ++digit) {
            for (int band = 0; band < 3; ++band) {
                for (std::uint32_t cells = places(digit, band); cells != 0; cells &= cells - 1)
                    values[27 * band + std::countr_zero(cells)] = static_cast<std::uint8_t>(digit + 1);
            }
        }
        return Board(values);
    }

private:
    using Places = std::array<Vector, 5>; // the last holds only the 9s

    SUDOKU_INLINE static Vector inLane(int digit, int cell, std::uint32_t bits)
    {
        return Vector(Vector{0, 1, 2, 3, 4, 5, 6, 7} == static_cast<std::uint32_t>(digit % 2 * 4 + cell / 27))
               & bits;
    }

    SUDOKU_INLINE static CandidateCounts candidateCountsOf(const Places& places)
    {
        CandidateCounts half;
        for (const Vector& pair : places)
            half = {half.one | pair, half.two | (half.one & pair), half.three | (half.two & pair)};
        const CandidateCounts other{otherDigit(half.one), otherDigit(half.two), otherDigit(half.three)};
        return {half.one | other.one, half.two | other.two | (half.one & other.one),
                half.three | other.three | (half.two & other.one) | (half.one & other.two)};
    }

    /// A cell with one candidate removes it from the rest of its row, and a digit with one place in a row
    /// clears that cell of other digits. applyLockedCandidates() handles boxes and columns. Returns
    /// contradictions.
    SUDOKU_INLINE static Vector placeSingles(Places& places)
    {
        const CandidateCounts counts = candidateCountsOf(places);
        Vector faults = everyCell & ~counts.one;
        Vector taken{};
        Places placed;
        for (std::size_t pair = 0; pair < places.size(); ++pair) {
            const Vector forced = places[pair] & ~counts.two;
            places[pair] &= forced | ~rowsWithAny(forced);
            const Vector allButFirst = places[pair] & (places[pair] - rowStarts);
            placed[pair] = places[pair] & ~rowsWithAny(allButFirst);
            faults |= (allButFirst & forced) | (taken & placed[pair]);
            taken |= placed[pair];
        }
        faults |= taken & otherDigit(taken);
        taken |= otherDigit(taken);
        for (std::size_t pair = 0; pair < places.size(); ++pair)
            places[pair] = (places[pair] & ~taken) | placed[pair];
        return faults;
    }

    /// Applies locked candidates to `Count` vectors. A digit's triples or columns take only 9 bits of the 27,
    /// so three vectors are packed into one and worked on together. Returns contradictions.
    template <int First, int Count>
    SUDOKU_INLINE static Vector applyLockedCandidates(Places& places)
    {
        Vector triples{};
        Vector columns{};
        for (int k = 0; k < Count; ++k) {
            const Vector& v = places[First + k];
            triples |= ((v | v >> 1 | v >> 2) & tripleStarts) << k;
            columns |= ((v | v >> 9 | v >> 18) & 0777) << 9 * k;
        }
        triples = possibleTriples(triples);
        columns = possibleColumns(columns);
        for (int k = 0; k < Count; ++k) {
            const Vector starts = triples >> k & tripleStarts;
            const Vector firstRow = columns >> 9 * k & 0777;
            places[First + k] &= ((starts << 3) - starts) & (firstRow | firstRow << 9 | firstRow << 18);
        }
        // A digit that cannot be placed in a band has lost all its triples there, those of the first row too.
        constexpr Vector digitsHeld =
            Count == 3 ? Vector{7, 7, 7, 0, 7, 7, 7, 0} : Vector{3, 3, 3, 0, 1, 1, 1, 0};
        return digitsHeld & ~(triples | triples >> 3 | triples >> 6);
    }

    Places m_places; // left unset by default, since the search has a stack of 82
};

} // namespace sudoku::bits
