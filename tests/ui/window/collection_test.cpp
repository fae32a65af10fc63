#include "core/io/comma/writer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>

using namespace sudoku;
using namespace sudoku::test;

namespace {

Board deadEnd()
{
    return with(exampleA(), {0, 2}, 1);
}

void giveTitle(WindowDriver& user, const QString& title)
{
    user.willHandle([title](QDialog& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setTextValue(title);
        dialog.accept();
    });
    user.press(Qt::Key_F2);
}

void openClass(WindowDriver& user, const Folder& folder)
{
    folder.write("class/1/sudoku.csv", io::toCommaFormat(with(with(solvedA(), {0, 0}, 4), {0, 2}, 5)));
    folder.write("class/2/sudoku.csv", io::toCommaFormat(Random(1).solved()));
    folder.write("class/3/sudoku.csv", io::toCommaFormat(solvedA()));
    folder.write("class/4/sudoku.csv", io::toCommaFormat(deadEnd()));
    folder.write("class/5/sudoku.csv", io::toCommaFormat(exampleA()));
    user.open({folder.filePath("class")});
    QTRY_COMPARE(user.columnOf(0).size(), 5);
}

} // namespace

class CollectionTest : public QObject
{
    Q_OBJECT

private slots:
    void aClassIsMarkedAgainstAFileAndExported()
    {
        const Folder folder;
        WindowDriver user;
        openClass(user, folder);
        user.willClick("A File…");
        user.willChooseFile(folder.write("set.csv", io::toCommaFormat(exampleA())));
        user.press(Qt::Key_G, Qt::ControlModifier);
        QTRY_COMPARE(user.columnOf(1),
                     QStringList({"Clues altered", "Another puzzle", "Right", "Wrong", "Blank"}));
        QCOMPARE(
            user.totals(),
            "In all: 5 · Needs a look: 1 · Right: 1 · Blank: 1 · Wrong: 1 · Clues altered: 1 · Another puzzle: 1");
        QCOMPARE(user.window().windowTitle(), "class: 1/sudoku.csv[*]");
        QVERIFY(user.textOf("verdict").startsWith("Clues altered"));
        QVERIFY(user.textOf("duplicates").contains("the clue 5 was changed to 4"));
        QVERIFY(user.session().model().stateOf({0, 1}).isSetClue
                && user.session().model().stateOf({0, 2}).flagged);
        user.clickRow("duplicates", 1);
        QCOMPARE(user.grid().cursorCell(), Cell(0, 2));
        user.trigger("nextBoard");
        QVERIFY(user.textOf("verdict").startsWith("Another puzzle"));

        user.part<QComboBox>("filter")->setCurrentText("Wrong");
        user.willChooseFile(folder.filePath("marks.csv"));
        user.trigger("exportList");
        QCOMPARE(
            contentOf(folder.filePath("marks.csv")).split('\n').value(1).toStdString(),
            "\"4/sudoku.csv\",1,1,,incomplete,0,31,,,wrong,\"Wrong entries: 1. Row 1, column 3: the 1 is wrong.\",\""
                + QString::fromStdString(deadEnd().toLine())
                      .replace(QRegularExpression("(.{9})(?=.)"), "\\1 ")
                      .toStdString()
                + "\",none,\r");

        user.clickButton("Stop Marking");
        QVERIFY(user.textOf("verdict").startsWith("Solved"));
    }

    void theBoardOnShowCanBeSetBeforeTheAnswersAreOpened()
    {
        const Folder folder;
        WindowDriver user;
        user.open({folder.write("dead.csv", io::toCommaFormat(deadEnd()))});
        user.willClick("The Board on Show");
        user.willAnswer(QMessageBox::Ok);
        user.trigger("markAgainst");
        QVERIFY(user.lastMessage().contains("no solution"));

        user.open({folder.write("set.csv", io::toCommaFormat(exampleA()))});
        user.willClick("The Board on Show");
        user.trigger("markAgainst");
        openClass(user, folder);
        QCOMPARE(user.columnOf(1).value(2), "Right");
    }

    void aBookIsTypedOrderedSavedAndPrinted()
    {
        const Folder folder;
        WindowDriver user;
        const QAbstractItemModelTester tester(&user.session().listModel());
        for (const Board& board : {exampleA(), deadEnd(), with({}, {0, 0}, 7)}) {
            user.type(board);
            user.press(Qt::Key_Return, Qt::ControlModifier);
        }
        user.press(Qt::Key_Delete, Qt::ControlModifier);
        giveTitle(user, "Seven, alone");
        user.press(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.columnOf(0), QStringList({"Board 1", "Seven, alone", "Board 3"}));
        QTRY_COMPARE(user.columnOf(3), QStringList({"One", "Several", "None"}));
        QCOMPARE(user.columnOf(4), QStringList({"Easy", "", ""}));

        const QString path = folder.filePath("book.csv");
        user.willChooseFile(path);
        user.trigger("save");
        const QByteArray rest = "\n# title: Seven, alone\n" + io::toCommaFormat(with({}, {0, 0}, 7)) + '\n'
                                + io::toCommaFormat(deadEnd());
        QCOMPARE(contentOf(path), io::toCommaFormat(exampleA()) + rest);

        user.restart({path});
        user.trigger("lockClues");
        user.clickRow("boards", 2);
        user.trigger("save");
        QCOMPARE(contentOf(path), io::toCommaRecord(BoardState::locked(exampleA())) + rest);
        user.willChooseFile(folder.filePath("alone"));
        user.trigger("saveBoardAlone");
        QCOMPARE(contentOf(folder.filePath("alone.csv")), io::toCommaFormat(deadEnd()));

        user.willClickAndClose({"Export as PDF…"});
        user.willAnswer(QMessageBox::Cancel);
        user.trigger("booklet");
        QVERIFY(user.lastMessage().contains("(2) Seven, alone: Several solutions\n(3): No solution"));
    }

    void undoTakesBackEveryChangeAndGoesToItsBoard()
    {
        const Folder folder;
        WindowDriver user;
        const QAbstractItemModelTester tester(&user.session().listModel());
        user.open({folder.write("three.txt", linesFor({exampleA(), exampleB(), solvedA()}))});
        user.part<QComboBox>("filter")->setCurrentText("With duplicates");
        user.type("3");
        QCOMPARE(user.columnOf(0), QStringList({"Board 1", "Board 2"}));
        user.clickRow("boards", 1);
        for (const char* command : {"moveBoardUp", "removeBoard", "addBoard", "undo", "undo", "undo"})
            user.trigger(command);
        QCOMPARE(user.shownBoard(), exampleB());
        user.trigger("undo");
        QCOMPARE(user.shownBoard(), exampleA());
        QVERIFY(user.part<QTableView>("boards")->selectionModel()->isRowSelected(0));
        QVERIFY(!user.window().isWindowModified());
    }

    void removingUnderAFilterGoesToABoardThatIsShown()
    {
        const Folder folder;
        WindowDriver user;
        user.open({folder.write("four.txt", linesFor({exampleB(), exampleA(), allFives(), solvedA()}))});
        user.part<QComboBox>("filter")->setCurrentText("With duplicates");
        user.trigger("removeBoard");
        QCOMPARE(user.shownBoard(), allFives());
        user.trigger("removeBoard");
        QCOMPARE(user.columnOf(1), QStringList({"No duplicates", "Solved"}));
    }

    void onePastedBoardKeepsItsTitleAndLocks()
    {
        WindowDriver user;
        QGuiApplication::clipboard()->setText(io::toCommaRecord(BoardState::locked(exampleA()), "Monday"));
        user.trigger("paste");
        QVERIFY(user.document().currentItem().savesAs({BoardState::locked(exampleA()), "Monday"}));
    }

    void severalBoardsThatArePastedOrDroppedCanBeAdded()
    {
        const Folder folder;
        WindowDriver user;
        QGuiApplication::clipboard()->setText(linesFor({exampleA(), exampleB()}));
        user.willClick("Add");
        user.trigger("paste");
        QCOMPARE(user.columnOf(1), QStringList({"No duplicates", "1 duplicate"}));

        user.willClick("Add");
        user.window().opener().drop(
            {folder.write("Monday.csv", io::toCommaRecord(BoardState::locked(solvedA())))});
        QTRY_COMPARE(user.columnOf(0), QStringList({"Board 1", "Board 2", "Board 3"}));
        QVERIFY(user.document().state().hasLocks());
        user.trigger("undo");
        user.trigger("undo");
        QCOMPARE(user.shownBoard(), Board());
        QVERIFY(user.columnOf(0).isEmpty());
    }

    void aRecordThatIsNoBoardIsNeverSavedAsOne()
    {
        const Folder folder;
        WindowDriver user;
        const QString path = folder.write("two.csv", io::toCommaFormat(exampleB()).replace("5,3", "5,3,1")
                                                         + '\n' + io::toCommaFormat(exampleA()));
        user.open({path});
        user.willChooseFile(folder.filePath("out.csv"));
        user.willClick("Go On");
        user.trigger("save");
        QCOMPARE(contentOf(folder.filePath("out.csv")), io::toCommaFormat(exampleA()));
    }

    void aRecoveryFileOfVersionTwoOpensWhole()
    {
        WindowDriver user;
        QVERIFY(QDir().mkpath(user.recoveryFolder()));
        QVERIFY(
            QFile::copy(SOURCE_DIR "/tests/fixtures/recovery-2.json", user.recoveryFolder() + "/left.json"));
        user.restart();
        QCOMPARE(user.columnOf(0), QStringList({"Board 1", "Monday morning", "Board 3"}));
        QCOMPARE(user.columnOf(1)[1], "⚠ No duplicates, same as Board 1");
        QVERIFY(user.columnOf(1)[2].contains("8 rows"));
        QCOMPARE(user.shownBoard(), with(exampleA(), {0, 2}, 4));
        QCOMPARE(user.document().state().clues, exampleA());
        QCOMPARE(user.document().state().at({0, 3}).notes.size(), 2);
    }

    void aRecoveryFileOfVersionThreeOpensWhole()
    {
        WindowDriver user;
        QVERIFY(QDir().mkpath(user.recoveryFolder()));
        QVERIFY(
            QFile::copy(SOURCE_DIR "/tests/fixtures/recovery-3.json", user.recoveryFolder() + "/left.json"));
        user.restart();
        QCOMPARE(user.columnOf(0), QStringList({"ann.csv", "bob.csv"}));
        QCOMPARE(user.shownBoard(), exampleA());
        QCOMPARE(user.document().savedItems()[1]->state.board, exampleB());
        QCOMPARE(user.document().currentItem().origin->path, "/nowhere/class/bob.csv");
        QVERIFY(user.document().source().kind == ui::Source::Kind::Files);
    }

    void theLargestListIsEditableAndSurvivesACrash()
    {
        const Folder folder;
        BoardState worked = BoardState::locked(exampleA());
        worked.notes[2].insert(Digit(4));
        const QByteArray last = io::toCommaRecord(worked, "The\nlast");
        const QString path =
            folder.write("large.csv", (io::toCommaFormat(exampleB()) + '\n').repeated(9'999) + last);
        WindowDriver user;
        user.open({path});
        QTRY_COMPARE_WITH_TIMEOUT(user.document().size(), 10'000, 60'000);
        QVERIFY(!user.part<QAction>("addBoard")->isEnabled());
        user.trigger("removeBoard");
        user.type("1");

        user.restart();
        QCOMPARE(user.shownBoard(), with(exampleB(), {0, 0}, 1));
        user.trigger("save");
        const QByteArray saved = contentOf(path);
        QVERIFY(saved.startsWith("1,3") && saved.endsWith(last));
        QCOMPARE(saved.count("\n\n"), 9'998);
    }
};

SUDOKU_TEST(CollectionTest)
#include "collection_test.moc"
