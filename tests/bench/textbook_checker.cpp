// The yardstick for sudoku-check: the checker of a first C course. One scanf a cell, then three passes.
// With an argument it reads one-line boards, else the comma format.

#include <cstdio>

namespace {

char board[9][9];

bool isValid()
{
    for (int pass = 0; pass < 3; ++pass) {
        for (int unit = 0; unit < 9; ++unit) {
            bool seen[10] = {};
            for (int k = 0; k < 9; ++k) {
                const int rows[] = {unit, k, unit / 3 * 3 + k / 3};
                const int columns[] = {k, unit, unit % 3 * 3 + k % 3};
                const char cell = board[rows[pass]][columns[pass]];
                if (cell < '1' || cell > '9')
                    continue;
                if (seen[cell - '0'])
                    return false;
                seen[cell - '0'] = true;
            }
        }
    }
    return true;
}

} // namespace

int main(int argc, char* /*argv*/[])
{
    for (;;) {
        for (int cell = 0; cell < 81; ++cell) {
            if (std::scanf(argc > 1 ? " %c" : " %c,", &board[cell / 9][cell % 9]) != 1)
                return 0;
        }
        std::puts(isValid() ? "true" : "false");
    }
}
