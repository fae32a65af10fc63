// sudoku-check --solutions beside QQWing, on the puzzle files given as arguments or else on generated ones;
// then the worst cases of solving, finding slips and generating, beside the time that QQWing takes for one
// puzzle.

#include "core/solver/solver.h"
#include "core/solver/generator.h"
#include "core/solver/slips.h"
#include "tests/bench/measure.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace sudoku;
using namespace sudoku::bench;

namespace {

/// Returns QQWing's milliseconds for a puzzle.
double compare(const QString& path)
{
    const qsizetype count = test::contentOf(path).count('\n');
    const Cost theirs = costOf({"qqwing", "--solve", "--count-solutions", "--one-line"}, path, 2);
    const Cost ours = costOf({"taskset", "-c", "0", SUDOKU_CHECK, "--solutions"}, path, 15);
    std::printf("%s, %lld puzzles: sudoku-check %.1f ms, QQWing %.0f ms; %.0f times as fast\n",
                qPrintable(QFileInfo(path).fileName()), count, ours.milliseconds, theirs.milliseconds,
                theirs.milliseconds / ours.milliseconds);

    // Enough of them that the start counts for nothing.
    const test::Folder folder;
    const QString many = folder.write("many", test::contentOf(path).repeated(20));
    const Cost one = costOf({"taskset", "-c", "0", SUDOKU_CHECK, "--solutions"}, many, 9);
    const Cost all = costOf({SUDOKU_CHECK, "--solutions"}, many, 9);
    const Cost apart = costOf(
        {"sh", "-c", R"(taskset -c 0 "$0" --solutions "$1" & taskset -c 1 "$0" --solutions "$1"; wait)",
         SUDOKU_CHECK, many},
        many, 9);
    std::printf(
        "  twenty times over: %.0f ms on one core, %.0f ms on all; %.2f times as fast. Two separate runs: %.2f times\n",
        one.milliseconds, all.milliseconds, one.milliseconds / all.milliseconds,
        2 * one.milliseconds / apart.milliseconds);
    return theirs.milliseconds / count;
}

template <typename Work>
void reportWorst(const char* what, int rounds, double yardstick, Work work)
{
    double worst = 0;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        work();
        worst = std::max(worst, timer.nsecsElapsed() / 1e6);
    }
    std::printf("%s: at worst %.1f ms of %d tries (%.1f QQWing puzzles)\n", what, worst, rounds,
                worst / yardstick);
}

/// 14 to 22 digits at random, with no duplicates: where solvers meet their bad cases.
Board sparseBoard(test::Random& random)
{
    Board board;
    for (const int clues = 14 + random.below(9); board.filledCount() < clues;) {
        const Board more = test::with(board, random.cell(), 1 + random.below(9));
        if (findConflicts(more).empty())
            board = more;
    }
    return board;
}

} // namespace

int main(int argc, char* argv[])
{
    std::mt19937 engine(1);
    const test::Folder folder;
    QStringList paths(argv + 1, argv + argc);
    if (paths.isEmpty()) {
        QByteArray puzzles;
        for (int count = 0; count < 2000; ++count)
            puzzles += QByteArray::fromStdString(newPuzzle(Difficulty::Hard, engine).toLine() + '\n');
        paths << folder.write("generated", puzzles);
    }
    double yardstick = 0;
    for (const QString& path : std::as_const(paths))
        yardstick = compare(path);

    test::Random random(1);
    const QList<io::Record> puzzles = test::readAll(test::contentOf(paths.last()));
    reportWorst("The trap, disguised", 10'000, yardstick, [&] { solve(random.disguise(test::trap())); });
    reportWorst("A random sparse board", 200'000, yardstick, [&] { solve(sparseBoard(random)); });
    reportWorst("Slips, after a wrong digit in the last file", 500, yardstick, [&] {
        findSlips(test::with(puzzles[random.below(static_cast<int>(puzzles.size()))].board, random.cell(),
                             1 + random.below(9)));
    });
    reportWorst("Slips of the trap", 50, yardstick, [&] { findSlips(random.disguise(test::trap())); });
    reportWorst("Slips and a contradiction, after two wrong digits", 500, yardstick, [&] {
        Board board = puzzles[random.below(static_cast<int>(puzzles.size()))].board;
        for (const int filled = board.filledCount(); board.filledCount() < filled + 2;) {
            if (const Board more = test::with(board, random.cell(), 1 + random.below(9));
                findConflicts(more).empty())
                board = more;
        }
        findSlips(board);
        contradictionIn(board);
    });
    reportWorst("A contradiction in the trap", 50, yardstick,
                [&] { contradictionIn(random.disguise(test::trap())); });
    reportWorst("A new medium puzzle", 300, yardstick, [&] { newPuzzle(Difficulty::Medium, engine); });
}
