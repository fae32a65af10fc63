#include "core/solver/marking.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// The solution of Example A, with its first `count` clues erased.
Board withoutClues(int count)
{
    Board board = solvedA();
    for (const Cell cell : allCells) {
        if (exampleA().at(cell) && count-- > 0)
            board.set(cell, std::nullopt);
    }
    return board;
}

} // namespace

class MarkingTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstMarkThatFitsIsGiven()
    {
        const SetPuzzle puzzle(exampleA());
        const auto markOf = [&](const Board& answer) { return markingOf(answer, puzzle).mark; };
        QCOMPARE(markOf(solvedA()), Mark::Right);
        QCOMPARE(markOf(exampleA()), Mark::Unfinished);
        QCOMPARE(markOf(with(exampleA(), {0, 2}, 1)), Mark::Wrong); // no duplicate, but a dead end
        QCOMPARE(markOf(with(solvedA(), {0, 2}, 5)), Mark::Wrong);
        QCOMPARE(markOf(with(with(solvedA(), {0, 2}, 5), {0, 1}, 1)), Mark::Altered);
        QCOMPARE(markOf(withoutClues(15)), Mark::Altered); // half of the 30 are there
        QCOMPARE(markOf(withoutClues(16)), Mark::Other);
    }

    void theCellsAreTheAlteredCluesAndTheWrongEntries()
    {
        const Marking marking = markingOf(with(with(solvedA(), {0, 2}, 5), {0, 1}, 0), SetPuzzle(exampleA()));
        QVERIFY(marking.altered.size() == 1 && marking.altered.contains({0, 1}));
        QVERIFY(marking.wrong.size() == 1 && marking.wrong.contains({0, 2}));
    }

    void anySolutionCountsIfThereAreSeveral()
    {
        const SetPuzzle puzzle(with({}, {0, 0}, 5));
        QCOMPARE(markingOf(puzzle.solutions.second, puzzle).mark, Mark::Right);
        QCOMPARE(markingOf(solvedA(), puzzle).mark, Mark::Right);
        const Marking deadEnd = markingOf(with(exampleA(), {0, 2}, 1), puzzle);
        QVERIFY(deadEnd.mark == Mark::Wrong && deadEnd.wrong.empty());
        const Marking duplicate = markingOf(with(puzzle.clues, {0, 8}, 5), puzzle);
        QVERIFY(duplicate.mark == Mark::Wrong && duplicate.wrong.size() == 1
                && duplicate.wrong.contains({0, 8}));
    }
};

SUDOKU_TEST(MarkingTest)
#include "marking_test.moc"
