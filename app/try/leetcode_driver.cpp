#include "app/try/source.h"

#include <QRegularExpression>

namespace sudoku::trial {

namespace {

// In each frame, %1 is the pupil's text, and %2 is what stands before the function's name in a call.

constexpr auto cFrame = R"(#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define main own_main
#line 1
%1

#undef main
int main(void) {
    char cells[9][10] = {{0}}, *rows[9];
    int sizes[9];
    for (int n = 0; n < 81; n++) {
        cells[n / 9][n % 9] = getchar();
        rows[n / 9] = cells[n / 9];
        sizes[n / 9] = 9;
    }
    puts(%2isValidSudoku(rows, 9, sizes) ? "\ntrue" : "\nfalse");
    return 0;
}
)";

constexpr auto cppFrame = R"(#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <iostream>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
using namespace std;
#define main own_main
#line 1
%1

#undef main
int main() {
    vector<vector<char>> rows(9, vector<char>(9));
    for (int n = 0; n < 81; n++)
        cin >> rows[n / 9][n % 9];
    const bool answer = %2isValidSudoku(rows);
    cout << (answer ? "\ntrue" : "\nfalse") << endl;
}
)";

constexpr auto pythonFrame =
    R"(__name__ = "solution"; exec("".join(f"from {m} import *; " for m in "string re collections heapq bisect copy math random statistics itertools functools operator builtins typing".split())); import string, re, collections, heapq, bisect, copy, math, random, statistics, itertools, functools, operator, sys
%1

sudoku_try_line = input()
print("\n", bool(%2isValidSudoku([list(sudoku_try_line[n:n + 9]) for n in range(0, 81, 9)])))
)";

constexpr auto javaFrame =
    R"(import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; %1

class SudokuTryDriver {
    public static void main(String[] args) throws Exception {
        char[][] rows = new char[9][9];
        for (int n = 0; n < 81; n++)
            rows[n / 9][n % 9] = (char) System.in.read();
        System.out.println("\n" + %2isValidSudoku(rows));
    }
}
)";

} // namespace

QByteArray Source::withDriver() const
{
    static const QRegularExpression solution(R"(\b(?:class|struct)\s+(Solution)\b)");
    static const QRegularExpression anyClass(R"(\bclass\s+(\w+))");
    // These would have to stand first, and a lone file needs neither.
    static const QRegularExpression firstStatement(R"(^[ \t]*(package [\w.]+;|from __future__ import.*))",
                                                   QRegularExpression::MultilineOption);
    const QString bare = code();
    const QString type = (bare.contains(solution) ? solution : anyClass).match(bare).captured(1);
    const QString object = (language == Language::Java ? "new " : "") + type + "().";
    const QString frame =
        std::array{cFrame, cppFrame, pythonFrame, javaFrame}[static_cast<std::size_t>(language)];
    return frame.arg(QString::fromUtf8(text).remove(firstStatement), type.isEmpty() ? QString() : object)
        .toUtf8();
}

} // namespace sudoku::trial
