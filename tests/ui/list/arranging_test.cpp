// Sorting, searching, selecting and moving the rows of a list.

#include "core/io/comma/writer.h"
#include "core/solver/generator.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/list/board_table.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Opens six boards, and waits for their grades. "b 10" and "d" are hard, and "f" has no solution.
void openBook(WindowDriver& user, const Folder& folder)
{
    std::mt19937 random(1);
    QByteArrayList records;
    for (const QString title : {"a", "b 10", "b 2", "d", "e"}) {
        const bool isHard = title == "b 10" || title == "d";
        records << io::toCommaRecord(newPuzzle(isHard ? Difficulty::Hard : Difficulty::Easy, random), title);
    }
    records << io::toCommaRecord(with(exampleA(), {0, 2}, 1), "f");
    user.open({folder.write("book.csv", records.join('\n'))});
    QTRY_VERIFY(!user.columnOf(3).contains(""));
}

QString namesIn(WindowDriver& user)
{
    return user.columnOf(0).join(',');
}

void clickHeader(WindowDriver& user, int column)
{
    const QHeaderView* header = user.part<QTableView>("boards")->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      {header->sectionViewportPosition(column) + 20, 8});
}

} // namespace

class ArrangingTest : public QObject
{
    Q_OBJECT

private slots:
    void rowsAreSortedSearchedAndFiltered()
    {
        const Folder folder;
        WindowDriver user;
        const QAbstractItemModelTester tester(&user.session().listModel());
        openBook(user, folder);
        QCOMPARE(user.totals(), "In all: 6 · No solution: 1");
        clickHeader(user, 0);
        QCOMPARE(namesIn(user), "a,b 2,b 10,d,e,f");
        QVERIFY(!user.part<QAction>("moveBoardDown")->isEnabled());
        user.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(user.document().currentItem().title, "b 2");
        clickHeader(user, 3);
        clickHeader(user, 3);
        QCOMPARE(namesIn(user), "a,b 10,b 2,d,e,f");
        clickHeader(user, 3);
        QVERIFY(user.part<QAction>("moveBoardDown")->isEnabled());

        user.part<QComboBox>("filter")->setCurrentText("Hard");
        QCOMPARE(namesIn(user), "b 10,d");
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.type("B");
        QCOMPARE(namesIn(user), "b 10");
        user.willChooseFile(folder.filePath("out.csv"));
        user.trigger("exportList");
        const QByteArrayList lines = contentOf(folder.filePath("out.csv")).split('\n');
        QVERIFY(lines[0].endsWith(",warnings,cells,solutions,difficulty\r"));
        QVERIFY(QByteArray(lines[1]).replace(' ', "").endsWith('"' + user.document().boardOf(1).toLine()
                                                               + "\",unique,hard\r")
                && lines[1].count(' ') > 8);
    }

    void afterAClickTheKeysActOnTheListAndDigitsOnTheBoard()
    {
        const Folder folder;
        WindowDriver user;
        const QAbstractItemModelTester tester(&user.session().listModel());
        openBook(user, folder);
        user.clickRow("boards", 0);
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Down, Qt::ShiftModifier);
        user.clickRow("boards", 4, Qt::ControlModifier);
        user.press(Qt::Key_C, Qt::ControlModifier);
        user.willChooseFile(folder.filePath("some"));
        user.trigger("saveBoardAlone");
        QCOMPARE(readAll(contentOf(folder.filePath("some.csv"))).size(), 3);
        QCOMPARE(QGuiApplication::clipboard()->text(), contentOf(folder.filePath("some.csv")));

        user.press(Qt::Key_Delete, Qt::ControlModifier);
        QCOMPARE(namesIn(user), "a,d,f");
        user.type("9");
        QVERIFY(user.grid().hasFocus());
        QCOMPARE(user.document().boardOf(2).values()[0], 9);
        user.trigger("undo");
        user.trigger("undo");
        QVERIFY(!user.window().isWindowModified());

        user.clickRow("boards", 0);
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.press(Qt::Key_Delete, Qt::ControlModifier);
        QVERIFY(user.document().size() == 1 && user.board() == Board());
    }

    void selectedRowsMoveTogetherAndKeepTheirGrades()
    {
        const Folder folder;
        WindowDriver user;
        openBook(user, folder);
        user.clickRow("boards", 1);
        user.clickRow("boards", 3, Qt::ControlModifier);
        user.trigger("moveBoardDown");
        QCOMPARE(namesIn(user), "a,b 2,e,b 10,d,f");
        QCOMPARE(user.columnOf(4).join(','), "Easy,Easy,Easy,Hard,Hard,");
        QCOMPARE(user.document().currentItem().title, "d");

        // A real drag needs a window system, so only its end is signalled.
        emit user.part<ui::BoardTable>("boards")->selectionDropped(0);
        QCOMPARE(namesIn(user), "b 10,d,a,b 2,e,f");
    }

    void aNewPuzzleJoinsACollectionAndARepeatIsFlagged()
    {
        const Folder folder;
        WindowDriver user;
        user.open({folder.write("three.txt", linesFor({exampleA(), solvedA(), solvedA(), exampleA()}))});
        user.trigger("easy");
        QCOMPARE(user.columnOf(1),
                 QStringList({"No duplicates", "No duplicates", "Solved", "Solved", "Same as Board 1"}));
        user.clickRow("boards", 0);
        user.type("1");
        QCOMPARE(user.columnOf(1).last(), "No duplicates");
    }

    void aNewListStartsAtItsTopInItsOwnOrder()
    {
        const Folder folder;
        WindowDriver user;
        const QByteArray many = linesFor({exampleB(), solvedA()}).repeated(100);
        user.open({folder.write("first.txt", many)});
        clickHeader(user, 1);
        QScrollBar* bar = user.part<QTableView>("boards")->verticalScrollBar();
        bar->setValue(100);
        user.open({folder.write("second.txt", many)});
        QCOMPARE(bar->value(), 0);
        QCOMPARE(user.columnOf(0)[1], "Board 2");
    }

    void aSortedAndFilteredListStaysRightThroughAnySplice()
    {
        Random random(2);
        ui::Session session;
        ui::ListModel& rows = session.listModel();
        const QAbstractItemModelTester tester(&rows);
        rows.sort(ui::ListModel::FilledColumn, Qt::DescendingOrder);
        const int unfinished = 2;
        QCOMPARE(rows.facts().filters()[unfinished].name, "Unfinished, no duplicates");
        rows.narrow(unfinished, {});
        ui::Document& document = session.userDocument();
        for (int step = 0; step < 200; ++step) {
            ui::Items items;
            for (int count = 1 + random.below(4); count > 0; --count)
                items +=
                    ui::listOf({with(with(exampleA(), random.cell(), 0), random.cell(), random.below(2))});
            const int at = random.below(static_cast<int>(document.size()));
            document.splice(at, std::min<qsizetype>(random.below(6), document.size() - at), items, at, {});

            QCOMPARE(rows.facts().counts(), ui::ListFacts(document, nullptr).counts());
            QCOMPARE(rows.rowCount(), rows.facts().counts()[unfinished]);
            for (int row = 1; row < rows.rowCount(); ++row)
                QCOMPARE(rows.neighbourOf(rows.indexAt(row), -1), rows.indexAt(row - 1));
        }
    }
};

SUDOKU_TEST(ArrangingTest)
#include "arranging_test.moc"
