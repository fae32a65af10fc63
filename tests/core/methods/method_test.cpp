#include "core/methods/fool_the_sum.h"
#include "core/methods/method.h"
#include "core/rules/verdict.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace sudoku;
using namespace sudoku::test;

class MethodTest : public QObject
{
    Q_OBJECT

private slots:
    void everyMethodButTheSumAgreesWithTheVerdict()
    {
        Random random(9);
        for (int round = 0; round < 1000; ++round) {
            const Board board = random.board();
            const Verdict verdict = verdictOf(board);
            QCOMPARE(run(Method::Passes, board).answer, verdict != Verdict::Conflict);
            QCOMPARE(run(Method::Bitmask, board).answer, verdict != Verdict::Conflict);
            QCOMPARE(run(Method::Sort, board).answer, verdict == Verdict::Solved);
            QCOMPARE(run(Method::PowerSum, board).answer, verdict == Verdict::Solved);
        }
    }

    void eachReadsAsManyCellsAsItShould()
    {
        const auto cellsRead = [](Method method) {
            return QList{run(method, exampleA()).cellsRead(), run(method, exampleB()).cellsRead(),
                         run(method, solvedA()).cellsRead()};
        };
        QCOMPARE(cellsRead(Method::Passes), QList({243, 162, 243}));
        QCOMPARE(cellsRead(Method::Bitmask), QList({81, 81, 81}));
        QCOMPARE(cellsRead(Method::Sort), QList({9, 9, 243}));
        QCOMPARE(cellsRead(Method::Sum), QList({3, 3, 81}));
    }

    void aRepeatNamesBothCells()
    {
        for (const Method method : {Method::Passes, Method::Bitmask}) {
            const Step last = run(method, exampleB()).steps.back();
            QCOMPARE(last.kind, Step::Repeat);
            QCOMPARE(last.cell, Cell(8, 8));
            QCOMPARE(last.partner, Cell(3, 8));
            QCOMPARE(last.unit, (Unit{UnitKind::Column, 8}));
        }
    }

    void anySolvedBoardCanBeMadeToFoolTheSumButNotItsRepair()
    {
        QVERIFY(run(Method::Sum, allFives()).answer);
        QVERIFY(!foolTheSum(exampleA()));
        Random random(10);
        for (int round = 0; round < 300; ++round) {
            const Board solved = random.solved();
            const Board fooling = foolTheSum(solved).value();
            QCOMPARE(std::ranges::count_if(allCells,
                                           [&](Cell cell) { return fooling.at(cell) != solved.at(cell); }),
                     4);
            QVERIFY(!oracleDuplicates(fooling).empty());
            QVERIFY(run(Method::Sum, fooling).answer);
            QVERIFY(!run(Method::PowerSum, fooling).answer);
        }
    }
};

SUDOKU_TEST(MethodTest)
#include "method_test.moc"
