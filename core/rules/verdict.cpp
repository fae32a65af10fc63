#include "verdict.h"

#include "processor.h"
#include "verdict_twins.h"

namespace sudoku {

namespace {

#ifdef SUDOKU_AVX2

// A row is nine bytes, with a bit for each digit. A byte has room for only eight, so the row is held twice:
// the lower half of the vector has the digits 1 to 8, and the upper half the 9s. Two cells conflict where
// their bytes have a bit in common. Bytes 9 to 15 of each half hold rubbish until the end.
[[gnu::target("avx2")]] Verdict vectorVerdictOf(const Board& board)
{
    constexpr char none = -128;
    const __m256i bitOf = _mm256_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, //
                                           0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0);
    const __m256i nextInBox = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(1, 2, 0, 4, 5, 3, 7, 8, 6, none, none, none, none, none, none, none));
    const __m256i nextBox = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(3, 4, 5, 6, 7, 8, 0, 1, 2, none, none, none, none, none, none, none));
    const std::uint8_t* values = board.values().data();

    __m256i clashes = _mm256_setzero_si256();
    __m256i columns = _mm256_setzero_si256();
#pragma GCC unroll 3
    for (int band = 0; band < 3; ++band) {
        __m256i bandColumns = _mm256_setzero_si256();
#pragma GCC unroll 3
        for (int row = 3 * band; row < 3 * band + 3; ++row) {
            // The last row is loaded from earlier and shifted, so as not to read past the board.
            const __m128i text =
                row < 8 ? _mm_loadu_si128(reinterpret_cast<const __m128i*>(values + 9 * row))
                        : _mm_srli_si128(_mm_loadu_si128(reinterpret_cast<const __m128i*>(values + 65)), 7);
            const __m256i cells = _mm256_shuffle_epi8(bitOf, _mm256_broadcastsi128_si256(text));
            const __m256i second = _mm256_shuffle_epi8(cells, nextInBox);
            const __m256i triples = cells | second | _mm256_shuffle_epi8(second, nextInBox);
            clashes |= (triples & _mm256_shuffle_epi8(triples, nextBox)) | (cells & bandColumns);
            bandColumns |= cells;
        }
        clashes |= bandColumns & (columns | _mm256_shuffle_epi8(bandColumns, nextInBox));
        columns |= bandColumns;
    }

    constexpr unsigned nineLanes = 0x01FF'01FF;
    const auto lanesEqual = [](int mask) { return (static_cast<unsigned>(mask) & nineLanes) == nineLanes; };
    if (!lanesEqual(_mm256_movemask_epi8(_mm256_cmpeq_epi8(clashes, _mm256_setzero_si256()))))
        return Verdict::Conflict;
    const __m256i allBits = _mm256_setr_m128i(_mm_set1_epi8(-1), _mm_set1_epi8(1));
    return lanesEqual(_mm256_movemask_epi8(_mm256_cmpeq_epi8(columns, allBits))) ? Verdict::Solved
                                                                                 : Verdict::Incomplete;
}

#endif

} // namespace

// Each digit is one bit. Adding two equal bits carries and OR-ing them does not, so the OR of a unit equals
// its sum if it is clean and is smaller if not. Every cell is in three units, so one comparison serves
// all 27.
Verdict portableVerdictOf(const Board& board)
{
    unsigned sum = 0;
    unsigned ors = 0;
    std::array<unsigned, 9> columns{};
    for (int band = 0; band < 3; ++band) {
        std::array<unsigned, 3> boxes{};
        for (int row = 3 * band; row < 3 * band + 3; ++row) {
            unsigned inRow = 0;
            for (int column = 0; column < 9; ++column) {
                const unsigned bit = (1U << board.values()[9 * row + column]) >> 1;
                sum += bit;
                inRow |= bit;
                columns[column] |= bit;
                boxes[column / 3] |= bit;
            }
            ors += inRow;
        }
        ors += boxes[0] + boxes[1] + boxes[2];
    }
    for (const unsigned column : columns)
        ors += column;
    if (ors != 3 * sum)
        return Verdict::Conflict;
    return sum == 9 * 0x1FF ? Verdict::Solved : Verdict::Incomplete;
}

Verdict verdictOf(const Board& board)
{
#ifdef SUDOKU_AVX2
    if (hasAvx2())
        return vectorVerdictOf(board);
#endif
    return portableVerdictOf(board);
}

} // namespace sudoku
