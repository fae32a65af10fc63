#include "core/io/comma/writer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "tests/support/workbooks.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

using namespace sudoku;
using namespace sudoku::test;

class TransferTest : public QObject
{
    Q_OBJECT

private slots:
    void everyKindOfCopyPastesBackAsOneUndoStep()
    {
        WindowDriver user;
        for (const char* action : {"copyLine", "copySpreadsheet", "copy"}) {
            user.document().open(exampleA());
            user.trigger(action);
            user.document().open(solvedA());
            user.press(Qt::Key_V, Qt::ControlModifier);
            QCOMPARE(user.board(), exampleA());
            user.trigger("undo");
            QCOMPARE(user.board(), solvedA());
        }
        QCOMPARE(QGuiApplication::clipboard()->text(), io::toCommaFormat(exampleA()));
    }

    void nothingOrNonsenseChangesNothing()
    {
        WindowDriver user;
        user.type("1");
        QGuiApplication::clipboard()->clear();
        user.willAnswer(QMessageBox::Ok);
        user.trigger("paste");
        QVERIFY(user.lastMessage().contains("no text and no picture"));
        QGuiApplication::clipboard()->setText("<b>hello</b>");
        user.willClick("Close");
        user.trigger("paste");
        QVERIFY(user.lastMessage().contains("No board found"));
        QCOMPARE(user.board(), with({}, {0, 0}, 1));
    }

    void badCellsCanBeLeftEmptyAndTheFileIsThenNotWrittenOver()
    {
        const Folder folder;
        const QByteArray text = io::toCommaFormat(exampleA()).replace("5,3", "S,13");
        const QString path = folder.write("a.csv", text);
        WindowDriver user;
        user.willClick("Leave Such Cells Empty");
        user.open({path});
        QVERIFY(user.lastMessage().contains("S,13,.,.,7"));
        QCOMPARE(user.board(), with(with(exampleA(), {0, 0}, 0), {0, 1}, 0));
        user.willClick("Cancel");
        user.trigger("save");
        QCOMPARE(contentOf(path), text);
    }

    void aGridOfCandidatesComesWithItsNotes()
    {
        WindowDriver user;
        QGuiApplication::clipboard()->setText(
            io::toCommaFormat(exampleA()).replace('.', "249").replace(',', "  "));
        user.trigger("paste");
        QCOMPARE(user.board(), exampleA());
        QVERIFY(user.grid()
                    .model()
                    ->index(0, 2)
                    .data(Qt::AccessibleTextRole)
                    .toString()
                    .endsWith("notes 2 and 4"));
        QVERIFY(user.textOf("notice").contains("candidates"));
    }

#ifdef SUDOKU_HAS_XML2
    void whatWasTypedIntoAPageIsPastedOrSaidToBeMissing()
    {
        const Board typed = with(exampleA(), {0, 2}, 4);
        for (const Board& inText : {typed, exampleA()}) {
            WindowDriver user;
            auto* data = new QMimeData;
            data->setHtml(htmlOf(io::toCommaFormat(exampleA()).replace('.', ""), "<input value='%1'>"));
            data->setText(io::toCommaFormat(inText).replace('.', "").replace(',', '\t'));
            QGuiApplication::clipboard()->setMimeData(data);
            user.trigger("paste");
            QCOMPARE(user.board(), inText);
            QCOMPARE(user.textOf("verdict").contains("may not have copied"), inText != typed);
        }
    }

    void aWebTableIsPastedWithItsEmptyCells()
    {
        WindowDriver user;
        auto* data = new QMimeData;
        data->setHtml(htmlOf(io::toCommaFormat(exampleA()).replace('.', "")));
        data->setText("5 3 7\n6 1 9 5\n");
        QGuiApplication::clipboard()->setMimeData(data);
        user.trigger("paste");
        QCOMPARE(user.board(), exampleA());
    }
#endif

#ifdef SUDOKU_HAS_ZIP
    void aWorkbookShowsItsFaultyRowAndIsNeverSavedOver()
    {
        const Folder folder;
        const QByteArray workbook = xlsxOf(
            {{ "Week 3",
               QString(io::toCommaFormat(exampleA()).replace("6,.,.,1", "6,q,.,1")) }});
        const QString path = folder.write("a.xlsx", workbook);
        WindowDriver user;
        user.willClick("Leave Such Cells Empty");
        user.open({path});
        QVERIFY(user.lastMessage().contains("Week 3, row 2, column 2"));
        QVERIFY(user.lastMessage().contains("6 | q | . | 1"));
        QCOMPARE(user.board(), exampleA());
        user.willHandle([](QDialog& dialog) { dialog.accept(); });
        user.trigger("save");
        QCOMPARE(contentOf(path), workbook);
        QCOMPARE(contentOf(folder.filePath("a.csv")), io::toCommaFormat(exampleA()));
    }
#endif

    void aDroppedFileOpensAndIsThenRecent()
    {
        const Folder folder;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.write("a.csv", io::toCommaFormat(exampleA())))});
        WindowDriver user;
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
        const QPointF place(9, 9);
#else
        const QPoint place(9, 9);
#endif
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window(), &enter);
        QCoreApplication::sendEvent(&user.window(), &drop);
        QTRY_COMPARE(user.board(), exampleA());

        user.restart();
        auto* recent = user.part<QMenu>("recent");
        recent->popup({});
        QTest::keyClick(recent, '1');
        QTRY_COMPARE(user.board(), exampleA());
    }
};

SUDOKU_TEST(TransferTest)
#include "transfer_test.moc"
