// sudoku-try beside a shell loop that gives the same validator the same boards, and a class with and without
// the sandbox.

#include "tests/bench/measure.h"
#include "tests/support/pupils.h"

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

    // Every third program reads spaces, and so costs some detection.
    const test::Folder pupils;
    for (int number = 0; number < 25; ++number) {
        test::CValidator validator;
        if (number % 3 == 0)
            validator.reading = R"(if (fscanf(in, "%d", &b[n]) != 1) return 3;)";
        pupils.write(QString("%1.c").arg(number), validator.source());
    }
    const Cost bare = costOf({SUDOKU_TRY, "--no-sandbox", "--each", pupils.path()}, "/dev/null", 3);
    const Cost atOnce = costOf({SUDOKU_TRY, "--each", pupils.path()}, "/dev/null", 3);
    std::printf("25 validators in C: in the sandbox %.0f ms, without it %.0f ms; %.2f times\n",
                atOnce.milliseconds, bare.milliseconds, atOnce.milliseconds / bare.milliseconds);
}
