// Ordinary actions that must not destroy a board unseen.

#include "core/io/comma/writer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMimeData>
#include <QSignalSpy>

using namespace sudoku;
using namespace sudoku::test;

namespace {

void openTwo(WindowDriver& user, const Folder& folder, const QByteArray& title = "Monday")
{
    user.open({folder.write("week.csv", "# title: " + title + '\n' + io::toCommaFormat(exampleB())
                                            + "\n# title: Tuesday\n" + io::toCommaFormat(exampleA()))});
}

} // namespace

class SurprisesTest : public QObject
{
    Q_OBJECT

private slots:
    void deleteAfterAClickOnARowErasesACell()
    {
        const Folder folder;
        WindowDriver user;
        openTwo(user, folder);
        user.clickRow("boards", 0);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.document().size(), 2);
        QCOMPARE(user.board(), with(exampleB(), {0, 0}, 0));
    }

    void onlyARowThatCanBeSeenIsRemovedAndANoticeUndoesIt()
    {
        const Folder folder;
        WindowDriver user;
        openTwo(user, folder);
        user.trigger("findBoard");
        user.press(Qt::Key_Delete, Qt::ControlModifier);
        user.type("Tue");
        QVERIFY(!user.part<QAction>("removeBoard")->isEnabled());
        user.clickRow("boards", 0);
        user.trigger("showList");
        user.press(Qt::Key_Delete, Qt::ControlModifier);
        QCOMPARE(user.document().size(), 2);

        user.trigger("showList");
        user.press(Qt::Key_Delete, Qt::ControlModifier);
        QCOMPARE(user.document().size(), 1);
        QCOMPARE(user.textOf("notice"), "Removed: Tuesday.");
        clickButtonIn(*user.window().centralWidget(), "Undo");
        QTRY_COMPARE(user.document().size(), 2);
        QCOMPARE(user.textOf("notice"), "");
    }

    void theColumnsOfTheListStayStillWhileABoardIsTyped()
    {
        const Folder folder;
        WindowDriver user;
        openTwo(user, folder);
        user.trigger("addBoard");
        const QHeaderView& header = *user.part<QTableView>("boards")->horizontalHeader();
        QCoreApplication::processEvents();
        const QSignalSpy resized(&header, &QHeaderView::sectionResized);
        user.type("55\b\b");
        user.type(exampleB());
        QCoreApplication::processEvents();
        QCOMPARE(user.board(), exampleB());
        QVERIFY(!header.isSectionHidden(ui::ListModel::VerdictColumn));
        QCOMPARE(resized.size(), 0);
    }

    void aListThatWasClosedLosesNoBoard()
    {
        const Folder folder;
        WindowDriver user;
        openTwo(user, folder);
        user.part("list")->close();
        user.press(Qt::Key_Delete, Qt::ControlModifier);
        QCOMPARE(user.document().size(), 2);
    }

    void aSearchKeepsTheSelectedRowsThatItShows()
    {
        const Folder folder;
        WindowDriver user;
        openTwo(user, folder);
        user.clickRow("boards", 0);
        user.clickRow("boards", 1, Qt::ShiftModifier);
        user.trigger("findBoard");
        user.type("Mon");
        QCOMPARE(user.session().listModel().selected(), QList<qsizetype>{0});
    }

    void aPuzzleThatIsPastedIntoACollectionIsAdded()
    {
        const Folder folder;
        WindowDriver user;
        openTwo(user, folder);
        QGuiApplication::clipboard()->setText(io::toCommaFormat(trap()));
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.document().size(), 3);
        QCOMPARE(user.document().boardOf(0), exampleB());
        QCOMPARE(user.board(), trap());
        user.trigger("addBoard");
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.document().size(), 4);
    }

    void aLongTitleSurvivesTheTitleDialog()
    {
        const Folder folder;
        WindowDriver user;
        openTwo(user, folder, QByteArray(600, 'x'));
        user.willHandle([](QDialog& dialog) { dialog.accept(); });
        user.press(Qt::Key_F2);
        QCOMPARE(user.document().currentItem().title.size(), 600);
    }

    void spreadsheetCellsAreAlsoATableWithItsEmptyCells()
    {
        WindowDriver user;
        user.trigger("example-a");
        user.trigger("copySpreadsheet");
        const QString html = QGuiApplication::clipboard()->mimeData()->html();
        QCOMPARE(html.count("<td></td>"), 51);
        QCOMPARE(readAll(html.toUtf8()).at(0).board, exampleA());
    }
};

SUDOKU_TEST(SurprisesTest)
#include "surprises_test.moc"
