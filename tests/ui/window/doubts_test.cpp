// A doubt stays with its board, from the reader to the verdict, the list, the export and the saved file.

#include "core/io/comma/writer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace sudoku;
using namespace sudoku::test;

namespace {

QByteArray withLostValue(const Board& board)
{
    return io::toCommaFormat(board).replace("5,3,.", "5,3,");
}

} // namespace

class DoubtsTest : public QObject
{
    Q_OBJECT

private slots:
    void aDoubtfulCellIsSavedAndCopiedUntilItIsSettled()
    {
        WindowDriver user;
        const Folder folder;
        user.open({folder.write("lost.csv", withLostValue(exampleA()))});
        QVERIFY(user.textOf("verdict").startsWith("Unsure\n1 doubtful cell. An empty field"));
        QCOMPARE(user.grid().cursorCell(), Cell(0, 2));
        const QByteArray saved = io::toCommaFormat(exampleA()) + "# doubtful: r1c3\n";
        user.trigger("copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), saved);
        user.willChooseFile(folder.filePath("saved.csv"));
        user.trigger("save");
        QCOMPARE(contentOf(folder.filePath("saved.csv")), saved);

        user.restart({folder.filePath("saved.csv")});
        QVERIFY(user.textOf("verdict").startsWith("Unsure"));
        user.type("\n");
        QVERIFY(user.textOf("verdict").startsWith("No duplicates\nOne solution"));
        user.trigger("save");
        QCOMPARE(contentOf(folder.filePath("saved.csv")), io::toCommaFormat(exampleA()));
    }

    void aDoubtAboutTheWholeBoardSaysWhyAndTakesOneConfirm()
    {
        WindowDriver user;
        const Folder folder;
        user.open(
            {folder.write("short.csv", "0,1,2,3,4,5,6,7,8\n"
                                           + io::toCommaFormat(exampleB()).replace('.', '0').chopped(18))});
        QVERIFY(user.textOf("verdict").startsWith("Unsure\nThis may be a header"));
        user.type("9");
        user.restart();
        QVERIFY(user.textOf("verdict").startsWith("Unsure"));
        user.clickButton("Confirm");
        QVERIFY(user.textOf("verdict").contains("duplicate"));
        user.trigger("undo");
        QVERIFY(user.textOf("verdict").startsWith("Unsure"));
    }

    void aDoubtMovesWithItsCell()
    {
        WindowDriver user;
        const Folder folder;
        user.open({folder.write("lost.csv", withLostValue(exampleA()))});
        user.click({0, 0});
        user.press(Qt::Key_Insert);
        QCOMPARE(user.document().state().doubtfulCells(), CellSet::of({0, 3}));
    }

    void theListAndItsExportAreUnsureButForASureDuplicate()
    {
        WindowDriver user;
        const Folder folder;
        user.open({folder.write("two.csv", withLostValue(exampleA()) + '\n' + withLostValue(exampleB()))});
        QCOMPARE(user.columnOf(1),
                 (QStringList{"? Unsure, 1 doubtful cell", "? 1 duplicate, 1 doubtful cell"}));
        user.willChooseFile(folder.filePath("list.csv"));
        user.trigger("exportList");
        const QByteArrayList lines = contentOf(folder.filePath("list.csv")).split('\n');
        QCOMPARE(lines[1].count(",unsure,"), 2);
        QVERIFY(lines[2].contains(",conflict,") && lines[2].contains(",none,"));
    }

    void aLostRowPutsAllBoardsOfALongStackInDoubt()
    {
        WindowDriver user;
        const Folder folder;
        user.open({folder.write("stack.csv", io::toCommaFormat(solvedA()).repeated(150).sliced(18))});
        QVERIFY2(user.totals().contains("Unsure: 148") && user.totals().contains("Unreadable: 1"),
                 qPrintable(user.totals()));
    }
};

SUDOKU_TEST(DoubtsTest)
#include "doubts_test.moc"
