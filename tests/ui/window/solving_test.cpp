#include "core/solver/generator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QPushButton>

using namespace sudoku;
using namespace sudoku::test;

class SolvingTest : public QObject
{
    Q_OBJECT

private slots:
    void lockedCluesAreFixedAndSolvingIsNotSpoiled()
    {
        WindowDriver user;
        user.trigger("example-a");
        user.press(Qt::Key_L, Qt::ControlModifier);
        user.type("1\b");
        QCOMPARE(user.board(), exampleA());
        user.click({0, 2});
        user.type("51");
        QCOMPARE(user.board(), with(exampleA(), {0, 2}, 1));
        QCOMPARE(user.solverSays(), "");
        QVERIFY(user.flaggedCells().empty());
        user.clickButton("Check my work");
        QCOMPARE(user.flaggedCells(), CellSet::of({0, 2}));
        QCOMPARE(user.textOf("verdict"), "1 entry is wrong\n31 of 81 cells filled\nDifficulty: Easy");

        user.trigger("clear");
        QVERIFY(user.document().state() == BoardState::locked(exampleA()));
        user.trigger("lockClues");
        QVERIFY(user.document().state() == exampleA());
    }

    void lockingSaysIfThereIsNotExactlyOneSolution()
    {
        WindowDriver user;
        user.type("1");
        user.trigger("lockClues");
        QVERIFY(user.textOf("advice").contains("several solutions"));
    }

    void notesAreNoDuplicatesAndSurviveACrashAndAFile()
    {
        const Folder folder;
        WindowDriver user;
        user.trigger("example-a");
        user.trigger("lockClues");
        user.click({0, 2});
        user.press(Qt::Key_M, Qt::ControlModifier);
        user.type("23134\b");
        const BoardState state = user.document().state();
        QCOMPARE(state.at({0, 2}).notes.size(), 2);
        QVERIFY(user.markedCells().empty());

        user.restart();
        QVERIFY(user.document().state() == state);
        user.willChooseFile(folder.filePath("a.csv"));
        user.trigger("save");
        user.restart({folder.filePath("a.csv")});
        QVERIFY(user.document().state() == state);

        user.restart({folder.write("b.csv", contentOf(folder.filePath("a.csv")).replace("5,3,.", "4,3,."))});
        QVERIFY(user.textOf("notice").contains("no longer fit"));
    }

    void aHintGivesItsReasonAndBothItAndTheSolutionCanBeUndone()
    {
        WindowDriver user;
        user.trigger("example-a");
        user.trigger("hint");
        QCOMPARE(user.textOf("advice"), "Look at box 2: a digit is forced there.");
        user.clickButton("Tell me more");
        QCOMPARE(user.textOf("advice"), "Row 1, column 6 must be 8: box 2 has no other place for it.");
        QCOMPARE(user.grid().highlights().pointer, Cell(0, 5));
        QCOMPARE(user.board(), exampleA());
        user.press(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(user.board(), with(exampleA(), {0, 5}, 8));
        QCOMPARE(user.document().state().clues, exampleA());
        QVERIFY(!user.grid().highlights().pointer);
        user.trigger("showSolution");
        QCOMPARE(user.board(), solvedA());
        user.trigger("undo");
        user.trigger("undo");
        QCOMPARE(user.board(), exampleA());
    }

    void checkingInTheMiddleOfAHintEndsTheHint()
    {
        WindowDriver user;
        for (const char* command : {"example-a", "hint", "hint"})
            user.trigger(command);
        user.press(Qt::Key_K, Qt::ControlModifier);
        for (const QPushButton* button : user.window().findChildren<QPushButton*>())
            QVERIFY(!button->isVisible() || button->text() != "Fill it in");
        QVERIFY(!user.grid().highlights().pointer);
    }

    void oneWrongDigitGetsOneCardAndOneFrame()
    {
        WindowDriver user;
        user.type(exampleA());
        user.click({1, 1});
        user.type("9");
        QVERIFY(user.textOf("verdict").startsWith("3 duplicates"));
        QCOMPARE(user.textOf("duplicates"), "The 9 at row 2, column 2 repeats, in row 2, column 2 and box 1");
        QVERIFY(user.grid().highlights().broken.empty());
        QCOMPARE(user.grid().highlights().blamed, CellSet::of({1, 1}));
        user.click({8, 0});
        user.clickRow("duplicates", 0);
        QCOMPARE(user.grid().cursorCell(), Cell(1, 1));
    }

    void theNotesOfTheCursorsDigitStandOut()
    {
        WindowDriver user;
        for (const char* command : {"example-a", "lockClues", "fillInNotes"})
            user.trigger(command);
        user.click({4, 0});
        QVERIFY(user.grid().highlights().litNotes[2] == DigitSet::of(Digit(4)));
        QVERIFY(user.grid().highlights().litNotes[3].empty());
    }

    void aNewPuzzleComesLocked()
    {
        WindowDriver user;
        user.trigger("notes");
        user.trigger("medium");
        QCOMPARE(user.grid().typing(), ui::Typing::Staying);
        QCOMPARE(user.document().state().clues, user.board());
        QCOMPARE(difficultyOf(user.board()), Difficulty::Medium);
    }
};

SUDOKU_TEST(SolvingTest)
#include "solving_test.moc"
