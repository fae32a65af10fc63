#include "core/io/solver_words.h"
#include "tests/support/window_driver.h"
#include "ui/solving/solution_worker.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

using namespace sudoku;
using namespace sudoku::test;

namespace {

CellSet flagged(WindowDriver& user)
{
    CellSet cells;
    for (const Cell cell : allCells) {
        if (static_cast<ui::BoardModel*>(user.grid().model())->stateOf(cell).flagged)
            cells.insert(cell);
    }
    return cells;
}

/// What stands beside the board once no answer is on its way.
QString solverSays(WindowDriver& user)
{
    const auto* worker = user.window().findChild<ui::SolutionWorker*>();
    if (!QTest::qWaitFor([worker] { return !worker->isWorking(); }, 30'000))
        return "no answer came";
    return user.textOf("solutions") + user.textOf("slipList");
}

CellSet only(Cell cell)
{
    CellSet cells;
    cells.insert(cell);
    return cells;
}

} // namespace

class SolvingTest : public QObject
{
    Q_OBJECT

private slots:
    void fastTypingNeverShowsAnOlderAnswer()
    {
        WindowDriver user;
        for (const char key : trap().toLine() + std::string(40, '\b')) {
            user.type(QString(key));
            const QString shown = user.textOf("solutions");
            QVERIFY(shown.isEmpty() || shown == io::SolverWords::count(solve(user.board()).count));
        }
        QTRY_COMPARE(user.textOf("solutions"), "Several solutions");
    }

    void quittingInMidSearchLosesNothing()
    {
        WindowDriver user;
        Random random(18);
        for (int round = 0; round < 5; ++round) {
            const Board board = random.disguise(trap());
            user.document().edit(board, {});
            QTest::qSleep(round);
            user.restart();
            QCOMPARE(user.board(), board);
        }
    }

    void exampleBsSlipIsShownAndAppliedInOneStep()
    {
        WindowDriver user;
        user.trigger("example-b");
        QTRY_COMPARE(user.textOf("slips"), "Row 9, column 9, With 9 there, it has one solution");
        QCOMPARE(user.textOf("solutions"), "No solution");
        user.clickRow("slips", 0);
        QCOMPARE(flagged(user), only({8, 8}));
        QVERIFY(user.grid().hasFocus());
        user.clickButton("Apply");
        QCOMPARE(user.board(), exampleA());
        QTRY_COMPARE(user.textOf("solutions"), "One solution");
        user.trigger("undo");
        QCOMPARE(user.board(), exampleB());

        QVERIFY(solverSays(user).contains("Possible slip"));

        user.trigger("hideAnswer");
        QCOMPARE(solverSays(user), "");
    }

    void applyTakesTheSlipThatIsHighlighted()
    {
        WindowDriver user;
        user.type("003020600900305001001806400008102900400000008006708200002609500800203009005010300");
        QVERIFY(solverSays(user).contains("Possible slips"));
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Return, Qt::Key_Down})
            user.press(key);
        const auto selected = user.part<QListWidget>("slips")->selectedItems();
        QCOMPARE(selected.value(0)->data(Qt::AccessibleTextRole).toString(),
                 "Row 5, column 1, With 7 there, it has one solution");
        QCOMPARE(flagged(user), only({4, 0}));
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Return);
        QCOMPARE(user.board().at({4, 0}), Digit(7));
    }

    void withoutASlipItMarksCellsOrSaysThatSeveralAreWrong()
    {
        WindowDriver user;
        user.type("11");
        QTRY_COMPARE(flagged(user), oracleDuplicates(user.board()));
        user.type("22");
        QTRY_VERIFY(user.textOf("slipList").startsWith("More than one cell is wrong."));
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
        QCOMPARE(flagged(user), differences(board, solvedA()));
    }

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
        QCOMPARE(solverSays(user), "");
        QVERIFY(flagged(user).empty());
        user.clickButton("Check my work");
        QCOMPARE(flagged(user), only({0, 2}));

        user.trigger("clear");
        QVERIFY(user.document().sheet() == Sheet::locked(exampleA()));
        user.trigger("lockClues");
        QVERIFY(user.document().sheet() == exampleA());
    }

    void lockingSaysIfThereIsNotExactlyOneSolution()
    {
        WindowDriver user;
        user.type("1");
        user.trigger("lockClues");
        QVERIFY(user.textOf("solutions").contains("several solutions"));
    }

    void notesAreNoDuplicatesAndSurviveACrashAndAFile()
    {
        const Folder folder;
        WindowDriver user;
        user.trigger("example-a");
        user.trigger("lockClues");
        user.click({0, 2});
        user.press(Qt::Key_M, Qt::ControlModifier);
        user.type("53134\b");
        const Sheet sheet = user.document().sheet();
        QCOMPARE(sheet.at({0, 2}).notes.size(), 2);
        QVERIFY(user.markedCells().empty());

        user.restart();
        QVERIFY(user.document().sheet() == sheet);
        user.willChooseFile(folder.filePath("a.csv"));
        user.trigger("save");
        user.restart({folder.filePath("a.csv")});
        QVERIFY(user.document().sheet() == sheet);

        user.restart({folder.write("b.csv", contentOf(folder.filePath("a.csv")).replace("5,3,.", "5,3,4"))});
        QVERIFY(user.textOf("notice").contains("no longer fit"));
    }

    void aHintGivesItsReasonAndBothItAndTheSolutionCanBeUndone()
    {
        WindowDriver user;
        user.trigger("example-a");
        user.trigger("hint");
        QCOMPARE(user.textOf("solutions"), "Row 1, column 6 must be 8: box 2 has no other place for it.");
        user.trigger("showSolution");
        QCOMPARE(user.board(), solvedA());
        user.trigger("undo");
        user.trigger("undo");
        QCOMPARE(user.board(), exampleA());
    }

    void aNewPuzzleComesLocked()
    {
        WindowDriver user;
        user.trigger("notes");
        user.trigger("medium");
        QCOMPARE(user.grid().typing(), ui::Typing::Staying);
        QCOMPARE(user.document().sheet().clues, user.board());
        QCOMPARE(difficultyOf(user.board()), Difficulty::Medium);
    }

    void aWorksheetHasItsPagesAndItsKey()
    {
        const Folder folder;
        WindowDriver user;
        user.willHandle([](QDialog& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentText("Find the duplicates");
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text().startsWith("Export"))
                    button->click();
            }
            dialog.reject();
        });
        user.willChooseFile(folder.filePath("sheet"));
        user.trigger("worksheets");
        QVERIFY(contentOf(folder.filePath("sheet.pdf")).contains("/Count 4"));
    }
};

QTEST_MAIN(SolvingTest)
#include "solving_test.moc"
