#include "core/io/comma/writer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QComboBox>

using namespace sudoku;
using namespace sudoku::test;

namespace {

QString rowsOf(WindowDriver& user)
{
    const auto* table = user.part<QTableView>("boards");
    QStringList rows;
    for (int row = 0; table && table->isVisible() && row < table->model()->rowCount(); ++row) {
        const auto text = [&](int column) { return table->model()->index(row, column).data().toString(); };
        rows << text(0) + '|' + text(1) + '|' + text(2);
    }
    return rows.join('\n');
}

void openHomework(WindowDriver& user, const Folder& folder)
{
    folder.write("pupil 10.csv", io::toCommaFormat(solvedA()));
    folder.write("pupil 2.csv", io::toCommaFormat(exampleB()));
    folder.write("pupil 3/answer.bin", QByteArray("\177ELF\2\1\1\0\0\0\0\0", 12));
    folder.write("pupil 4.txt", "=1+1\n" + io::toCommaFormat(exampleA()));
    folder.write(".hidden", "");
    user.open({folder.path()});
    QTRY_COMPARE(rowsOf(user).count('\n'), 3);
}

QByteArray manyLines(int count)
{
    return QByteArray::fromStdString(exampleA().toLine() + '\n').repeated(count);
}

} // namespace

class ListTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderOpensAsAListWithItsFirstBoard()
    {
        const Folder folder;
        WindowDriver user;
        openHomework(user, folder);
        QCOMPARE(
            rowsOf(user),
            "pupil 2.csv|1 duplicate|30\n"
            "pupil 3/answer.bin|Binary data, not text; if it is UTF-16 with no byte order mark, save it as UTF-8|\n"
            "pupil 4.txt|No duplicates|30\n"
            "pupil 10.csv|Solved|81");
        QVERIFY(user.totals().startsWith("In all: 4 · With duplicates: 1"));
        QCOMPARE(user.board(), exampleB());
        QVERIFY(user.grid().hasFocus());

        user.press(Qt::Key_Down, Qt::AltModifier);
        QVERIFY(user.textOf("notice").contains("inary data"));
        QCOMPARE(user.textOf("verdict"), "Unreadable\n" + QDir(folder.path()).dirName()
                                             + ": pupil 3/answer.bin\nYou can type or paste the board here.");
        user.clickRow("boards", 3);
        QCOMPARE(user.board(), solvedA());
        user.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(user.board(), exampleA());
    }

    void presentingHidesTheListAndBringsBackWhatIsOpenThen()
    {
        const Folder folder;
        WindowDriver user;
        user.trigger("present");
        user.open({folder.write("many.csv", manyLines(2))});
        QTRY_VERIFY(user.session().hasList());
        QCOMPARE(rowsOf(user), "");
        user.trigger("present");
        QCOMPARE(rowsOf(user).count('\n'), 1);
        for (const char* command : {"present", "new", "present"})
            user.trigger(command);
        QVERIFY(!user.part("list")->isVisible());
    }

    void nextFollowsTheFilter()
    {
        const Folder folder;
        WindowDriver user;
        openHomework(user, folder);
        const QAbstractItemModelTester tester(user.part<QTableView>("boards")->model());
        user.part<QComboBox>("filter")->setCurrentText("Solved");
        QCOMPARE(rowsOf(user), "pupil 10.csv|Solved|81");
        user.trigger("nextBoard");
        QCOMPARE(user.board(), solvedA());
    }

    void aCorrectionStaysWithItsRowAndMovingOnAsksNothing()
    {
        const Folder folder;
        WindowDriver user;
        openHomework(user, folder);
        user.click({8, 8});
        user.type("9");
        user.clickRow("boards", 1);
        user.window().workspace().paster.paste({io::toCommaRecord(solvedA(), "Some title")});
        QCOMPARE(user.textOf("notice"), "");
        user.clickRow("boards", 3);
        QVERIFY(rowsOf(user).startsWith("pupil 2.csv|No duplicates|30\npupil 3/answer.bin|Solved|81"));

        const Folder elsewhere;
        user.willChooseFile(elsewhere.filePath("out.csv"));
        user.trigger("exportList");
        const QByteArrayList lines = contentOf(elsewhere.filePath("out.csv")).split('\n');
        QVERIFY(lines[1].startsWith("\"pupil 2.csv\",1,1,,incomplete,0,30,,"));
        QVERIFY(lines[2].startsWith("\"pupil 3/answer.bin\",1,1,,solved,0,81,,"));
        QCOMPARE(contentOf(folder.filePath("pupil 2.csv")), io::toCommaFormat(exampleB()));
        user.trigger("undo");
        user.trigger("undo");
        QCOMPARE(user.board(), exampleB());
    }

    void theFileOfARowOpensByItselfAndSavesInPlace()
    {
        const Folder folder;
        WindowDriver user;
        openHomework(user, folder);
        user.trigger("openRowFile");
        QTRY_COMPARE(user.window().windowTitle(), "pupil 2.csv[*]");
        QVERIFY(!user.part<QAction>("openRowFile")->isEnabled());
        user.click({8, 8});
        user.type("9");
        user.trigger("save");
        QCOMPARE(contentOf(folder.filePath("pupil 2.csv")), io::toCommaFormat(exampleA()));
    }

    void theCursorStaysWhenABoardIsAppendedToTheOpenFile()
    {
        const Folder folder;
        WindowDriver user;
        user.open({folder.write("many.txt", manyLines(2))});
        user.click({4, 4});
        folder.write("many.txt", manyLines(3));
        QTRY_COMPARE(user.columnOf(0).size(), 3);
        QCOMPARE(user.grid().cursorCell(), Cell(4, 4));
    }

    void theExportKeepsAFormulaAsText()
    {
        const Folder folder;
        WindowDriver user;
        openHomework(user, folder);
        user.willChooseFile(folder.filePath("out.csv"));
        user.trigger("exportList");
        const QByteArrayList lines = contentOf(folder.filePath("out.csv")).split('\n');
        QCOMPARE(lines.size(), 6);
        QVERIFY(lines[3].startsWith("\"pupil 4.txt\",1,2,\"'=1+1\",incomplete,0,30,,,"));
    }

    void aRemarkShowsInItsRowAndInTheExport()
    {
        const Folder folder;
        WindowDriver user;
        user.open({folder.write("two.csv", io::toCommaFormat(exampleA()) + '\n'
                                               + io::toCommaFormat(exampleA()) + "\n1,2,3,4,5,6\n")});
        QTRY_COMPARE(rowsOf(user), "Board 1|No duplicates|30\nBoard 2|⚠ No duplicates, same as Board 1|30");
        QCOMPARE(user.textOf("notice"), "");
        user.trigger("nextBoard");
        QVERIFY(user.textOf("notice").startsWith("Line 21: this looks like a row"));
        user.willChooseFile(folder.filePath("out.csv"));
        user.trigger("exportList");
        QVERIFY(contentOf(folder.filePath("out.csv"))
                    .split('\n')[2]
                    .contains(",,\"Line 21: this looks like a row"));
    }

    void saveNeverWritesOverACollectionInAnotherFormat()
    {
        const Folder folder;
        const QString path = folder.write("many.csv", manyLines(2));
        WindowDriver user;
        user.open({path});
        QTRY_COMPARE(rowsOf(user), "Board 1|No duplicates|30\nBoard 2|Same as Board 1|30");
        user.type("1");
        user.willHandle([](QDialog& dialog) { dialog.accept(); });
        user.trigger("save");
        QCOMPARE(contentOf(path), manyLines(2));
        QCOMPARE(contentOf(folder.filePath("many-1.csv")).size(), 2 * 162 + 1);
    }

    void decliningToLoseWorkOpensNothing()
    {
        const Folder folder;
        WindowDriver user;
        user.type("1");
        user.willAnswer(QMessageBox::Cancel);
        user.open({folder.write("many.txt", manyLines(100'000))});
        QTRY_VERIFY(!user.expectsDialog());
        QCoreApplication::processEvents();
        QCOMPARE(user.board(), with({}, {0, 0}, 1));
        QCOMPARE(rowsOf(user), "");
    }

    void aLargeFileWithoutABoardIsAFailedOpen()
    {
        const Folder folder;
        WindowDriver user;
        user.willClick("Close");
        user.open({folder.write("novel.txt", QByteArray("Call me Ishmael.\n").repeated(20'000))});
        QTRY_VERIFY_WITH_TIMEOUT(user.lastMessage().contains("No board found"), 60'000);
    }

    void theListAndItsExportFollowTheirFile()
    {
        const Folder folder;
        const auto line = [](const char* title, const Board& board) {
            return title + (',' + QByteArray::fromStdString(board.toLine())) + '\n';
        };
        const QByteArray rest = line("Second", exampleB()) + line("Third", solvedA());
        WindowDriver user;
        user.open({folder.write("table.csv", line("First", exampleA()) + rest)});
        QTRY_COMPARE(rowsOf(user).count('\n'), 2);
        user.trigger("nextBoard");
        folder.write("table.csv", rest);
        QTRY_COMPARE(rowsOf(user), "Second|1 duplicate|30\nThird|Solved|81");
        QTRY_VERIFY(user.part<QTableView>("boards")->selectionModel()->isRowSelected(0));
        QCOMPARE(user.shownBoard(), exampleB());

        user.willChooseFile(folder.filePath("out.csv"));
        user.trigger("exportList");
        QVERIFY(contentOf(folder.filePath("out.csv"))
                    .split('\n')
                    .value(1)
                    .startsWith("\"table.csv\",1,1,\"Second\",conflict,1,30,,,"));
    }
};

SUDOKU_TEST(ListTest)
#include "list_test.moc"
