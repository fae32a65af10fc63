#include "core/io/comma/writer.h"
#include "core/words/language.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/print/board_picture.h"

#include <QClipboard>
#include <QMenuBar>

using namespace sudoku;
using namespace sudoku::test;

class ClassroomTest : public QObject
{
    Q_OBJECT

private slots:
    void aClickerStepsThroughAndTheRepeatShowsBothCells()
    {
        WindowDriver user;
        user.trigger("example-b");
        user.press(Qt::Key_F5);
        QVERIFY(user.markedCells().empty());
        QCOMPARE(user.textOf("verdict"), "");

        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageDown);
        QVERIFY(user.textOf("sentence").startsWith("Row 0, column 0 holds 5"));
        user.press(Qt::Key_N);
        QVERIFY(user.textOf("sentence").startsWith("Row 1 begins"));
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.grid().highlights().pointer, Cell(1, 0));
        QVERIFY(user.textOf("lessonPanel").contains("Cells read: 10\nStep 12 of 180"));
        user.press(Qt::Key_End);
        QCOMPARE(user.textOf("sentence"), "The method answers no: not valid.");
        QCOMPARE(user.markedCells(), oracleDuplicates(exampleB()));

        user.press(Qt::Key_Escape);
        QCOMPARE(user.textOf("verdict").left(11), "1 duplicate");
        QVERIFY(!user.document().isModified());
    }

    void backThenForwardGivesTheSamePicture()
    {
        WindowDriver user;
        user.trigger("solved");
        user.press(Qt::Key_F5);
        for (const Qt::Key method : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            user.press(method, Qt::ControlModifier);
            for (int unit = 0; unit < 3; ++unit)
                user.press(Qt::Key_N);
            const QImage before = user.window().grab().toImage();
            user.press(Qt::Key_PageUp);
            QVERIFY(user.window().grab().toImage() != before);
            user.press(Qt::Key_PageDown);
            QVERIFY(user.window().grab().toImage() == before);
        }
    }

    void spacePlaysAndEditingRestarts()
    {
        WindowDriver user;
        user.trigger("example-a");
        user.press(Qt::Key_F5);
        user.type("++++ ");
        QTRY_VERIFY(user.grid().highlights().pointer > Cell(0, 3));
        QCOMPARE(user.board(), exampleA());
        user.type("3");
        QVERIFY(user.textOf("lessonPanel").contains("Step 0 of 3"));
    }

    void onAnIncompleteBoardTheSumOffersTheSolvedExample()
    {
        WindowDriver user;
        user.trigger("example-a");
        user.press(Qt::Key_F5);
        user.clickButton("Sum to 45");
        user.clickButton("End");
        QVERIFY(user.textOf("sentence").contains("needs a full board"));
        user.clickButton("Use the solved example");
        user.clickButton("End");
        QCOMPARE(user.textOf("sentence"), "The method answers yes: solved.");
        user.press(Qt::Key_Escape);
        QCOMPARE(user.board(), exampleA());
        QCOMPARE(user.grid().model()->index(0, 2).data().toString(), "");
    }

    void theSumIsFooledThenShownUpThenRepaired()
    {
        WindowDriver user;
        user.trigger("solved");
        user.trigger("foolTheSum");
        user.press(Qt::Key_End);
        QVERIFY(user.textOf("sentence").startsWith("The method answers yes"));
        QVERIFY(user.markedCells().empty());
        QVERIFY(!user.textOf("lessonPanel").contains("108 of 108"));
        user.clickButton("Check the answer");
        QVERIFY(user.textOf("sentence").startsWith("The answer is wrong"));
        QVERIFY(!user.markedCells().empty());
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageUp);
        QVERIFY(user.textOf("sentence").startsWith("The answer is wrong"));
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_End);
        QCOMPARE(user.textOf("sentence"), "The method answers no: not solved.");
        user.clickButton("Compare");
        QVERIFY(
            user.textOf("comparison")
                .contains(
                    "Sum to 45\nSolved?\n27 counters\nno\nreads 3\nyes\nreads 81\nyes\nWRONG\nyes\nWRONG"));
        user.type("1");
        QCOMPARE(user.grid().model()->index(0, 0).data().toString(), "1");
        QCOMPARE(user.board(), solvedA());
    }

    void commandsOnTheCopyLeaveTheUsersBoardAlone()
    {
        WindowDriver user;
        user.type("123");
        const Board own = user.board();
        user.press(Qt::Key_F6);
        const Board fooling = user.shownBoard();
        user.type("9");
        QCOMPARE(user.shownBoard(), with(fooling, {0, 3}, 9));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.shownBoard(), fooling);

        QGuiApplication::clipboard()->setText(QString::fromStdString(exampleA().toLine()));
        user.trigger("paste");
        QCOMPARE(user.shownBoard(), exampleA());
        for (const char* command : {"pushRest", "lockClues", "clear"})
            user.trigger(command);

        user.press(Qt::Key_Escape);
        QCOMPARE(user.shownBoard(), own);
        QVERIFY(user.document().state() == own);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.shownBoard(), with(own, {0, 2}, 0));
    }

    void saveOnTheCopyAsksForANameAndWritesTheCopy()
    {
        const Folder folder;
        const QString path = folder.write("solved.csv", io::toCommaFormat(solvedA()));
        WindowDriver user;
        user.open({path});
        user.press(Qt::Key_F6);
        QVERIFY(user.shownBoard() != solvedA());
        user.willChooseFile(folder.filePath("fooled"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(folder.filePath("fooled.csv")), io::toCommaFormat(user.shownBoard()));
        QCOMPARE(contentOf(path), io::toCommaFormat(solvedA()));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.window().windowTitle(), "solved.csv[*]");
    }

    void oneKeyHidesAndRevealsEverythingThatTells()
    {
        WindowDriver user;
        user.press(Qt::Key_F8);
        user.trigger("example-b");
        QVERIFY(!user.part<QAction>("hint")->isEnabled());
        QVERIFY(user.markedCells().empty());
        QVERIFY(user.grid().highlights().broken.empty());
        QVERIFY(!user.textOf("verdict").contains("duplicate"));
        QCOMPARE(user.textOf("duplicates"), "");
        QCOMPARE(user.part<QAction>("example-b")->text(), "&2  Example");

        user.press(Qt::Key_F5);
        QVERIFY(!user.textOf("lessonPanel").contains("180"));
        QVERIFY(!user.part("slider")->isVisible());
        user.clickButton("Compare");
        QVERIFY(user.textOf("comparison").contains("Three passes\nValid?\n9 flags\n?\n?\n?"));
        user.press(Qt::Key_H);
        QVERIFY(user.textOf("comparison").contains("no\nreads 162\nBit masks"));
    }

    void presentingClipsNothingAndEscapeLeavesIt()
    {
        WindowDriver user;
        user.trigger("example-b");
        user.press(Qt::Key_F11);
        user.press(Qt::Key_F5);
        QVERIFY(user.window().isFullScreen());
        QVERIFY(!user.window().menuBar()->isVisible());
        for (const QSize size : {QSize(1024, 768), QSize(1280, 720), QSize(3840, 2160)}) {
            user.window().resize(size);
            for (const Qt::Key view : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
                user.press(view, Qt::ControlModifier);
                QTRY_COMPARE(user.clippedText(), "");
                user.press(Qt::Key_End);
                user.press(Qt::Key_PageUp);
                QTRY_COMPARE(user.clippedText(), "");
            }
        }
        user.press(Qt::Key_Escape);
        QVERIFY(!user.window().isFullScreen());
        QVERIFY(user.window().menuBar()->isVisible());
        QVERIFY(user.part("lessonPanel")->isVisible());
    }

    void theComparisonFitsAnOldProjectorInEveryLanguage()
    {
        const auto restore = qScopeGuard([] { installLanguage("en"); });
        for (const QString& language : languages()) {
            installLanguage(language);
            WindowDriver user;
            user.trigger("stepThrough");
            user.press(Qt::Key_6, Qt::ControlModifier);
            for (const bool presenting : {false, true}) {
                user.session().setPresenting(presenting);
                user.window().resize(1024, 768);
                QTRY_COMPARE(user.clippedText(), "");
            }
        }
    }

    void picturesHaveTheMarksOrNot()
    {
        const Folder folder;
        WindowDriver user;
        user.trigger("example-b");
        user.trigger("copyImage");
        const QImage marked = QGuiApplication::clipboard()->image();
        user.willClickAndClose({"Export as PNG…", "With the duplicates marked", "Export as PDF…"});
        user.willChooseFile(folder.filePath("b"));
        user.willChooseFile(folder.filePath("b"));
        user.trigger("print");
        QVERIFY(contentOf(folder.filePath("b.pdf")).contains("/Count 1"));
        const ui::BoardPicture plain{.state = BoardState::locked(exampleB()), .numbered = false};
        QVERIFY(lookAlike(QImage(folder.filePath("b.png")), plain.toImage()));

        // In grey, the ring round the 3 in row 4 is still dark.
        user.trigger("copyImage");
        const QPoint onRing(1326, 530);
        QVERIFY(qGray(marked.pixel(onRing)) < 100);
        QCOMPARE(qGray(QGuiApplication::clipboard()->image().pixel(onRing)), 255);

        user.trigger("stepThrough");
        user.trigger("copyImage");
        const QImage start = QGuiApplication::clipboard()->image();
        user.press(Qt::Key_PageDown);
        user.trigger("copyImage");
        QVERIFY(start.width() > start.height() && start != QGuiApplication::clipboard()->image());
    }
};

SUDOKU_TEST(ClassroomTest)
#include "classroom_test.moc"
