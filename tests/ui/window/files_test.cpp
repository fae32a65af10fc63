#include "core/io/comma/writer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

using namespace sudoku;
using namespace sudoku::test;

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void filesThatMacOsSendsAsEventsOpenTogether()
    {
        const Folder folder;
        WindowDriver user;
        for (const char* name : {"a.csv", "b.csv"}) {
            QFileOpenEvent event(folder.write(name, io::toCommaFormat(exampleA())));
            QCoreApplication::sendEvent(qApp, &event);
        }
        QTRY_COMPARE(user.columnOf(0), QStringList({"a.csv", "b.csv"}));
    }

    void theQuestionDoesNotOfferToSaveOverAFileOfAnotherFormat()
    {
        const Folder folder;
        WindowDriver user;
        user.open({folder.write("forum.txt", QByteArray::fromStdString(exampleA().toLine()))});
        user.type("1");
        user.willAnswer(QMessageBox::Cancel);
        user.trigger("new");
        QVERIFY(
            user.lastMessage().startsWith("Save your work as a new file?\n\n“forum.txt” stays as it is."));
    }

    void aRestartForAnotherLanguageKeepsTheWork()
    {
        const Folder folder;
        WindowDriver user;
        user.open(
            {folder.write("a.csv", io::toCommaFormat(exampleA()) + '\n' + io::toCommaFormat(exampleB()))});
        user.trigger("nextBoard");
        user.type("1");
        std::optional<ui::OpenWork> work;
        connect(&user.window(), &ui::MainWindow::restartRequested,
                [&](const ui::OpenWork& open) { work = open; });
        user.trigger("language-pl");
        user.clickButton("Restart Now");
        user.restart();
        QCOMPARE(user.board(), Board());
        user.session().takeOver(work.value());
        QCOMPARE(user.board(), with(exampleB(), {0, 0}, 1));
        QVERIFY(user.window().isWindowModified() && user.document().source().savesInPlace);
        user.restart();
        QCOMPARE(user.board(), with(exampleB(), {0, 0}, 1));
    }

    void whereLocksGoIsSaidOnce()
    {
        const Folder folder;
        WindowDriver user;
        user.open({folder.write("a.csv", io::toCommaFormat(exampleA()))});
        user.trigger("save");
        QCOMPARE(user.textOf("notice"), "");
        user.trigger("lockClues");
        user.trigger("save");
        QVERIFY(user.textOf("notice").contains("nine lines"));
        user.clickButton("Dismiss");
        user.trigger("save");
        QCOMPARE(user.textOf("notice"), "");
    }

    void aWrongBoardIsSavedAndReopened()
    {
        const Folder folder;
        WindowDriver user;
        user.type(exampleB());
        QVERIFY(user.window().isWindowModified());
        user.willChooseFile(folder.filePath("b"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(folder.filePath("b.csv")), io::toCommaFormat(exampleB()));
        QCOMPARE(user.window().windowTitle(), "b.csv[*]");
        QVERIFY(!user.window().isWindowModified());

        user.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(user.board(), Board());
        QCOMPARE(user.grid().cursorCell(), Cell(0, 0));
        user.click({4, 4});
        user.willChooseFile(folder.filePath("b.csv"));
        user.press(Qt::Key_O, Qt::ControlModifier);
        QTRY_COMPARE(user.board(), exampleB());
        QCOMPARE(user.markedCells(), oracleDuplicates(exampleB()));
        QCOMPARE(user.grid().cursorCell(), Cell(0, 0));
    }

    void nothingDiscardsWorkWithoutAsking()
    {
        const Folder folder;
        WindowDriver user;
        user.type("1");
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_Q}) {
            user.willAnswer(QMessageBox::Cancel);
            user.press(key, Qt::ControlModifier);
        }
        user.willAnswer(QMessageBox::Cancel);
        user.open({folder.write("a.csv", io::toCommaFormat(exampleA()))});
        QTRY_VERIFY(!user.expectsDialog());
        user.willAnswer(QMessageBox::Save);
        user.willClick("Cancel");
        user.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(user.window().isVisible());
        QCOMPARE(user.board(), with({}, {0, 0}, 1));

        user.willAnswer(QMessageBox::Discard);
        user.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!user.window().isVisible());
    }

    void noExportReplacesAFileUnaskedWhenTheSuffixIsLeftOut()
    {
        const Folder folder;
        WindowDriver user;
        for (const QString format : {"csv", "PDF", "PNG"}) {
            const QString path = folder.write("grades." + format.toLower(), "precious");
            if (format != "csv")
                user.willClickAndClose({"Export as " + format + "…"});
            user.willChooseFile(folder.filePath("grades"));
            user.willAnswer(QMessageBox::Cancel);
            user.willClick("Cancel");
            user.trigger(format == "csv" ? "saveAs" : "print");
            QVERIFY(!user.expectsDialog());
            QCOMPARE(contentOf(path), "precious");
        }
    }

    void twoNoticesStandSideBySideAndAreDismissedApart()
    {
        WindowDriver user;
        user.session().notices().post({ui::Topic::Unprotected, "<b>First</b>"});
        user.trigger("language-pl");
        QCOMPARE(user.textOf("notice"),
                 "<b>First</b>\nThe language changes when the window is restarted. Your work is kept.");
        user.clickButton("Dismiss");
        QCOMPARE(user.textOf("notice"),
                 "The language changes when the window is restarted. Your work is kept.");
    }

    void aFailedSaveSaysWhyAndKeepsEverything()
    {
        const Folder folder;
        const QString path = folder.write("a.csv", io::toCommaFormat(exampleA()));
        QFile::setPermissions(path, QFile::ReadOwner);
        WindowDriver user;
        user.open({path});
        QTRY_COMPARE(user.board(), exampleA());
        user.type("1");
        user.willAnswer(QMessageBox::Ok);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.lastMessage().contains("Permission denied"));
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(contentOf(path), io::toCommaFormat(exampleA()));
    }

    void aFailedOpenNamesThePlaceAndLeavesTheBoard()
    {
        const Folder folder;
        WindowDriver user;
        user.type("1");
        user.willClick("Cancel");
        user.open({folder.write("bad.csv", io::toCommaFormat(exampleA()).remove(54, 2))});
        QTRY_VERIFY(user.lastMessage().contains("Line 4: line 4 has 8 values"));
        QCOMPARE(user.board(), with({}, {0, 0}, 1));
    }
};

SUDOKU_TEST(FilesTest)
#include "files_test.moc"
