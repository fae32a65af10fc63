#pragma once

// Vector code is compiled only where the compiler can switch it on for single functions, and runs only where
// hasAvx2() holds, so one binary serves every processor. Each such function has a portable twin.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_MSC_VER)
#define SUDOKU_AVX2 1
#include <immintrin.h>
#endif

namespace sudoku {

inline bool hasAvx2()
{
#ifdef SUDOKU_AVX2
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")
           && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

} // namespace sudoku
