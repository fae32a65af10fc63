// sudoku-check on a zip of workbooks, and on one of ten times as many.

#include "tests/support/workbooks.h"
#include "tests/bench/measure.h"
#include "tests/support/files.h"
#include "tests/support/spellings.h"

#include <cstdio>

using namespace sudoku;

namespace {

bench::Cost costOfZip(int count, int runs)
{
    const test::Folder folder;
    test::Random random(1);
    QList<test::Packed> members;
    for (int number = 1; number <= count; ++number) {
        const QString cells = "Week 3\n" + test::linesOf(test::rowsOf(random.solved(), ""), ",", ",", ",=45");
        const QList<test::TestSheet> sheets{{.cells = cells, .frame = QPoint(2, 2)}};
        members.append({QString("pupil %1/answer").arg(number),
                        number % 2 == 0 ? test::xlsxOf(sheets) : test::odsOf(sheets)});
    }
    const QString path = folder.write("class.zip", test::zipOf(members));
    members = {}; // a child's peak memory starts at what its parent has
    return bench::costOf({SUDOKU_CHECK, path}, path, runs);
}

} // namespace

int main()
{
    const bench::Cost thousand = costOfZip(1000, 5);
    const bench::Cost tenfold = costOfZip(10'000, 2);
    std::printf(
        "A zip of 1,000 workbooks: %.0f ms, %.1f MiB\n  of 10,000: %.1f times the time, %.2f times the memory\n",
        thousand.milliseconds, thousand.mebibytes, tenfold.milliseconds / thousand.milliseconds,
        tenfold.mebibytes / thousand.mebibytes);
}
