#include "core/solver/generator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/solving/slip_list.h"

#include <QApplication>
#include <QInputDialog>
#include <QPushButton>

using namespace sudoku;
using namespace sudoku::test;

class RepairsTest : public QObject
{
    Q_OBJECT

private slots:
    void fastTypingNeverShowsAnOlderAnswer()
    {
        WindowDriver user;
        const auto* finder = user.window().findChild<ui::SlipList*>();
        for (const char key : exampleB().toLine() + "\b1\b2\b9\b3") {
            user.type(QString(key));
            QVERIFY(finder->findings().slips.empty()
                    || finder->findings().slips == reviewOf({user.board()}).slips);
        }
        QTRY_VERIFY(finder->findings().slips == reviewOf({exampleB()}).slips);
    }

    void quittingInMidSearchLosesNothing()
    {
        WindowDriver user;
        Random random(18);
        for (int round = 0; round < 5; ++round) {
            const Board board = random.disguise(trap());
            user.document().edit(board, {});
            QVERIFY(user.window().findChild<ui::SlipList*>()->isSearching());
            user.restart();
            QCOMPARE(user.board(), board);
        }
    }

    void exampleBsSlipIsShownAndAppliedInOneStep()
    {
        WindowDriver user;
        user.trigger("example-b");
        QTRY_COMPARE(user.textOf("slips"), "Row 9, column 9");
        QVERIFY(user.flaggedCells().contains({8, 8}));
        user.clickRow("slips", 0);
        QCOMPARE(user.grid().preview(), exampleA());
        QCOMPARE(user.grid().cursorCell(), Cell(8, 8));
        QVERIFY(user.grid().hasFocus() && user.markedCells().empty());
        user.clickButton("Make it 9");
        QVERIFY(!user.grid().preview());
        QCOMPARE(user.board(), exampleA());
        QTRY_COMPARE(user.textOf("solutions"), "One solution");
        user.trigger("undo");
        QCOMPARE(user.board(), exampleB());

        QVERIFY(user.solverSays().contains("Possible slip"));

        user.trigger("hideAnswer");
        QCOMPARE(user.solverSays(), "");
    }

    void theKeyboardReachesEveryRepairAndPreviewsIt()
    {
        WindowDriver user;
        const Board puzzle =
            grid("003020600900305001001806400008102900700000008006708200002609500800203009005010300");
        user.type(with(puzzle, {4, 0}, 4));
        QVERIFY(user.solverSays().contains("Possible slip"));
        for (int tabs = 0; tabs < 40 && user.grid().preview() != puzzle; ++tabs)
            user.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->accessibleDescription(),
                 "Row 5, column 1: With 7 there, it has one solution");
        QCOMPARE(user.board(), with(puzzle, {4, 0}, 4));
        user.press(Qt::Key_Return);
        QCOMPARE(user.board(), puzzle);
        QVERIFY(user.grid().hasFocus());
    }

    void aStrayDigitGetsOneCardAndEmptyingComesFirst()
    {
        WindowDriver user;
        user.type(with(exampleA(), {0, 2}, 1));
        QVERIFY(user.solverSays().contains("Possible slip"));
        QVERIFY(user.textOf("slips").startsWith("Row 1, column 3")
                && user.textOf("slips").count("Row 1, column 3") == 1);
        const auto buttons = user.part("slips")->findChild<QPushButton*>()->findChildren<QPushButton*>();
        QCOMPARE(buttons[0]->text() + ", " + buttons[1]->text(), "Empty it, Make it 4");
        QTest::mouseClick(buttons[0], Qt::LeftButton);
        QCOMPARE(user.board(), exampleA());
    }

    void aLostClueIsGivenAwayByTheSymmetry()
    {
        WindowDriver user;
        user.type(with(exampleA(), {8, 8}, 0));
        QVERIFY(user.solverSays().startsWith("One solutionMost printed puzzles are symmetric"));
        CellSet pair = CellSet::of({0, 0});
        pair.insert({8, 8});
        QCOMPARE(user.flaggedCells(), pair);
        user.type("\b9");
        QCOMPARE(user.solverSays(), "One solution");
        QVERIFY(user.flaggedCells().empty());
    }

    void erasingOrReplacingADigitGivesItsNotesBackAndUndoGoesToItsCell()
    {
        WindowDriver user;
        for (const char* command : {"example-a", "lockClues", "fillInNotes"})
            user.trigger(command);
        const BoardState noted = user.document().state();
        user.click({1, 1});
        user.type("4");
        user.restart();
        user.click({1, 1});
        user.type("2");
        QVERIFY(user.document().state().at({0, 2}).notes == noted.at({0, 2}).notes - DigitSet::of(Digit(2)));
        user.click({5, 5});
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.grid().cursorCell(), Cell(1, 1));
        user.press(Qt::Key_Delete);
        QVERIFY(user.document().state() == noted);
    }

    void aBlankLeftOutOrTypedTwiceHasAPlaceAndARepair()
    {
        const QString keys = QString::fromStdString(exampleA().toLine());
        for (const QString& typed : {QString(keys).remove(10, 1), QString(keys).insert(10, '.')}) {
            WindowDriver user;
            user.type(typed);
            QVERIFY(user.solverSays().contains("Row 2, column "));
            user.clickButton(typed.size() < cellCount ? "Shift all the rest on" : "Shift all the rest back");
            QCOMPARE(user.board(), exampleA());
        }
    }

    void afterEightyKeysAShiftIsSoughtEvenWithSeveralSolutions()
    {
        std::mt19937 engine(20);
        for (int found = 0; found == 0;) {
            const Board puzzle = newPuzzle(Difficulty::Hard, engine);
            const std::size_t blank = puzzle.toLine().rfind('.', 70);
            const std::string typed = puzzle.toLine().erase(blank, 1);
            if (solve(grid(typed + '.')).count != SolutionCount::Multiple)
                continue;
            ++found;
            WindowDriver user;
            user.type(QString::fromStdString(typed));
            QVERIFY(user.solverSays().startsWith("Several solutionsPossible slip"));
        }
    }

    void insertAndShiftDeleteMoveTheRestAndLoseNoDigit()
    {
        WindowDriver user;
        user.type(exampleA());
        user.click({0, 1});
        user.press(Qt::Key_Insert);
        QCOMPARE(user.board(), grid(exampleA().toLine().insert(1, ".").substr(0, cellCount)));
        user.press(Qt::Key_Delete, Qt::ShiftModifier);
        QCOMPARE(user.board(), exampleA());
        user.trigger("undo");
        user.trigger("undo");
        QCOMPARE(user.board(), exampleA());
    }

    void theCardSaysWhatTheCopyIsWorth()
    {
        WindowDriver user;
        user.type("123");
        QCOMPARE(user.textOf("verdict"), "No duplicates\n3 of 81 cells filled");
        user.document().open(solvedA());
        QCOMPARE(user.textOf("solutions"), "");
        user.trigger("dead-end");
        QVERIFY(user.solverSays().startsWith("No solutionRow 5, column 5 can take no digit."));
        QVERIFY(user.flaggedCells().contains({4, 4}));
        user.trigger("present");
        QCOMPARE(user.textOf("slipList"), "Row 5, column 5 can take no digit.");
        user.trigger("present");
        user.document().open(trap());
        QVERIFY(user.solverSays().contains("At least one of the cells"));
        QCOMPARE(user.flaggedCells(), contradictionIn(trap()));

        user.trigger("example-a");
        QTest::mouseClick(user.part("advice")->parentWidget()->findChildren<QPushButton*>().at(1),
                          Qt::LeftButton);
        QVERIFY(user.document().state().hasLocks());
    }

    void aPlacedDigitLeavesTheNotesAndOneClueCanBeCorrected()
    {
        WindowDriver user;
        QVERIFY(!user.part<QAction>("hint")->isEnabled());
        for (const char* command : {"example-a", "lockClues", "fillInNotes"})
            user.trigger(command);
        const BoardState noted = user.document().state();
        QCOMPARE(noted.at({0, 2}).notes.size(), 3);
        user.click({1, 1});
        user.type("4");
        QVERIFY(!user.document().state().at({0, 2}).notes.contains(Digit(4)));
        user.type("\b");
        QVERIFY(user.document().state() == noted);

        user.type("7");
        user.click({8, 8});
        user.willHandle([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setIntValue(3);
            dialog.accept();
        });
        user.trigger("correctClue");
        QCOMPARE(user.document().state().clues, exampleB());
        QCOMPARE(user.board(), with(exampleB(), {1, 1}, 7));

        user.trigger("lockClues");
        user.type("9");
        user.trigger("lockClues");
        QCOMPARE(user.document().state().clues, exampleA());
    }

    void aLeftOutClueIsAmongTheDifferences()
    {
        WindowDriver user;
        Board board = solvedA();
        for (const Cell cell : {Cell(3, 5), Cell(3, 8), Cell(4, 5), Cell(4, 8)})
            board.set(cell, std::nullopt);
        user.document().open(board);
        QTRY_COMPARE(user.textOf("solutions"), "Several solutions");
        user.clickButton("Show where they differ");
        QCOMPARE(user.flaggedCells(), differences(board, solvedA()));
    }
};

SUDOKU_TEST(RepairsTest)
#include "repairs_test.moc"
