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
        const Assignment puzzle{SetPuzzle(exampleA())};
        const auto markOf = [&](const Board& answer) { return markingOf(answer, puzzle).mark; };
        QCOMPARE(markOf(solvedA()), Mark::Right);
        QCOMPARE(markOf(exampleA()), Mark::Blank);
        QCOMPARE(markOf(with(exampleA(), {0, 2}, 4)), Mark::Unfinished);
        QCOMPARE(markOf(with(exampleA(), {0, 2}, 1)), Mark::Wrong); // no duplicate, but a dead end
        QCOMPARE(markOf(with(solvedA(), {0, 2}, 5)), Mark::Wrong);
        QCOMPARE(markOf(with(with(solvedA(), {0, 2}, 5), {0, 1}, 1)), Mark::Altered);
        QCOMPARE(markOf(withoutClues(15)), Mark::Altered); // half of the 30 are there
        QCOMPARE(markOf(withoutClues(16)), Mark::Other);
    }

    void theCellsAreTheAlteredCluesAndTheWrongEntries()
    {
        const Marking marking =
            markingOf(with(with(solvedA(), {0, 2}, 5), {0, 1}, 0), {SetPuzzle(exampleA())});
        QVERIFY(marking.altered.size() == 1 && marking.altered.contains({0, 1}));
        QVERIFY(marking.wrong.size() == 1 && marking.wrong.contains({0, 2}));
    }

    void anySolutionCountsIfThereAreSeveral()
    {
        const SetPuzzle puzzle(with({}, {0, 0}, 5));
        QCOMPARE(markingOf(puzzle.solutions.second, {puzzle}).mark, Mark::Right);
        QCOMPARE(markingOf(solvedA(), {puzzle}).mark, Mark::Right);
        const Marking deadEnd = markingOf(with(exampleA(), {0, 2}, 1), {puzzle});
        QVERIFY(deadEnd.mark == Mark::Wrong && deadEnd.wrong.empty());
        const Marking duplicate = markingOf(with(puzzle.clues, {0, 8}, 5), {puzzle});
        QVERIFY(duplicate.mark == Mark::Wrong && duplicate.wrong.size() == 1
                && duplicate.wrong.contains({0, 8}));
    }

    void anAnswerGoesToThePuzzleWithTheLargestShareOfItsClues()
    {
        // The solution has 2 of the 3 clues of the first, 29 of the 30 of the second, and all of the third.
        const Board few = with(with(with({}, {0, 0}, 5), {0, 1}, 3), {0, 2}, 9);
        Assignment puzzles{SetPuzzle(few), SetPuzzle(with(exampleA(), {0, 0}, 1))};
        QCOMPARE(markingOf(solvedA(), puzzles).puzzle, 1U);
        puzzles.emplace_back(with(few, {0, 2}, 4));
        QCOMPARE(markingOf(solvedA(), puzzles).puzzle, 2U);
    }

    void onlyDoubtfulCellsAreOfferedAsMisreadings()
    {
        BoardState answer(with(with(with(solvedA(), {0, 2}, 9), {0, 3}, 9), {8, 2}, 6));
        answer.doubts[Cell(0, 2).index()] = answer.doubts[Cell(4, 4).index()] = CellDoubt{Digit(7)};
        answer.doubts[Cell(8, 2).index()] = CellDoubt{Digit(5)};
        const std::vector<Slip> slips = misreadingsIn(answer, SetPuzzle(exampleA()));
        QCOMPARE(slips.size(), 2U);
        QCOMPARE(slips[0].repaired, with(answer.board, {8, 2}, 5));
        QCOMPARE(slips[1].repaired, with(answer.board, {0, 2}, 4));
    }
};

SUDOKU_TEST(MarkingTest)
#include "marking_test.moc"
