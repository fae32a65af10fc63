// sudoku-try beside a shell loop that gives the same validator the same boards.

#include "tests/bench/measure.h"
#include "tests/support/files.h"

#include <cstdio>

using namespace sudoku;
using namespace sudoku::bench;

int main()
{
    const test::Folder folder;
    costOf({SUDOKU_TRY, "--write", folder.path()}, "/dev/null", 1);
    const Cost loop = costOf(
        {"sh", "-c", R"(for board in "$0"/*.in; do "$1" <"$board"; done)", folder.path(), TEXTBOOK_CHECKER},
        "/dev/null", 9);
    const Cost ours = costOf({SUDOKU_TRY, "--", TEXTBOOK_CHECKER}, "/dev/null", 9);
    std::printf("A validator in C on all boards: sudoku-try %.0f ms, a shell loop %.0f ms; %.2f times\n",
                ours.milliseconds, loop.milliseconds, ours.milliseconds / loop.milliseconds);
}
