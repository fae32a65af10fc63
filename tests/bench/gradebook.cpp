// The gradebook of a class of 30 with few puzzles, and with ten times as many.

#include "core/solver/solver.h"
#include "tests/bench/measure.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"

#include <cstdio>

using namespace sudoku;

int main()
{
    std::array<double, 2> times{};
    for (std::size_t run = 0; const int count : {100, 1000}) {
        const test::Folder folder;
        test::Random random(1);
        QList<Board> puzzles;
        QList<Board> solutions;
        while (puzzles.size() < count) {
            puzzles << random.disguise(test::exampleA());
            solutions << solve(puzzles.last()).first;
        }
        const QString set = folder.write("set.txt", test::linesFor(puzzles));
        for (int pupil = 0; pupil < 30; ++pupil)
            folder.write(QString("class/pupil %1.txt").arg(pupil), test::linesFor(solutions));
        times[run++] =
            bench::costOf({SUDOKU_CHECK, "--against", set, "--gradebook", folder.filePath("class")}, set, 3)
                .milliseconds;
    }
    std::printf(
        "The gradebook of 30 pupils: %.0f ms with 100 puzzles; %.0f ms with 1,000, %.1f times as long\n",
        times[0], times[1], times[1] / times[0]);
}
