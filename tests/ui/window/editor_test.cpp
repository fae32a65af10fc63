#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/widgets/actions.h"

#include <QApplication>
#include <QInputMethodEvent>

using namespace sudoku;
using namespace sudoku::test;

class EditorTest : public QObject
{
    Q_OBJECT

private slots:
    void afterAClickThePadStaysInItsCell()
    {
        WindowDriver user;
        user.type(exampleA());
        user.click({0, 2});
        user.clickButton("7");
        user.clickButton("4");
        QCOMPARE(user.board(), with(exampleA(), {0, 2}, 4));
        QCOMPARE(user.grid().cursorCell(), Cell(0, 2));
        for (const char* key : {"Next cell", "6", "7"})
            user.clickButton(key);
        QCOMPARE(user.board(), with(with(exampleA(), {0, 2}, 4), {0, 3}, 6));
        QCOMPARE(user.grid().cursorCell(), Cell(0, 5));
    }

    void aWholePuzzleCanBeTypedOnThePad()
    {
        WindowDriver user;
        user.click({0, 0});
        for (const char key : exampleA().toLine())
            user.clickButton(key == '.' ? "Empty cell" : QString(key));
        QCOMPARE(user.board(), exampleA());
    }

    void theContextMenuErasesTheCellThatWasClicked()
    {
        WindowDriver user;
        user.type(exampleA());
        const QPoint place = user.grid().visualRect(user.grid().model()->index(0, 1)).center();
        QTest::mouseClick(user.grid().viewport(), Qt::RightButton, {}, place);
        QAction* first = user.grid().actions().constFirst();
        QVERIFY(first->text().startsWith("&Erase"));
        first->trigger();
        QCOMPARE(user.board(), with(exampleA(), {0, 1}, 0));
    }

    void exampleATakesEightyOneKeys()
    {
        WindowDriver user;
        user.type(exampleA());
        QCOMPARE(user.board(), exampleA());
        QCOMPARE(user.textOf("verdict"), "No duplicates\nOne solution\n30 of 81 cells filled");
        QVERIFY(user.markedCells().empty());
    }

    void aDuplicateShowsWithTheKeyAndGoesWithItsPartner()
    {
        WindowDriver user;
        user.type(exampleB());
        QCOMPARE(user.markedCells(), oracleDuplicates(exampleB()));
        QCOMPARE(user.textOf("verdict"), "1 duplicate\n30 of 81 cells filled");
        QCOMPARE(user.textOf("duplicates"), "Column 9 has two 3s, in rows 4 and 9");
        QCOMPARE(user.grid().highlights().broken, std::vector({Unit{UnitKind::Column, 8}}));

        user.click({3, 8});
        user.press(Qt::Key_Delete);
        QVERIFY(user.markedCells().empty());
        QVERIFY(user.grid().highlights().broken.empty());
        QCOMPARE(user.textOf("duplicates"), "");
    }

    void aFullCorrectBoardIsSolved()
    {
        WindowDriver user;
        user.type(solvedA());
        QCOMPARE(user.textOf("verdict"), "Solved\n81 of 81 cells filled");
    }

    void choosingALineVisitsItsCellsAndOutlinesOnlyItsUnit()
    {
        WindowDriver user;
        user.type("1..1.....2..2");
        QCOMPARE(user.grid().highlights().broken.size(), 2U);
        user.clickRow("duplicates", 1);
        QCOMPARE(user.grid().cursorCell(), Cell(1, 0));
        user.clickRow("duplicates", 1);
        QCOMPARE(user.grid().cursorCell(), Cell(1, 3));
        QCOMPARE(user.grid().highlights().broken, std::vector({Unit{UnitKind::Row, 1}}));
        QVERIFY(user.grid().hasFocus());
    }

    void undoAndRedoCoverTypingAndClearAndMoveTheCursor()
    {
        WindowDriver user;
        user.type(".1..2...");
        const Board typed = user.board();
        user.trigger("clear");
        QCOMPARE(user.board(), Board());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.board(), typed);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.board(), with({}, {0, 1}, 1));
        QCOMPARE(user.grid().cursorCell(), Cell(0, 4));
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(user.board(), typed);
        QCOMPARE(user.grid().cursorCell(), Cell(0, 4));
    }

    void afterAnArrowBackspaceEmptiesTheCell()
    {
        WindowDriver user;
        user.type("123");
        user.press(Qt::Key_Left);
        user.press(Qt::Key_Left);
        user.type("\b\b");
        QCOMPARE(user.board(), with(with({}, {0, 0}, 1), {0, 2}, 3));
        user.press(Qt::Key_End);
        QCOMPARE(user.grid().cursorCell(), Cell(0, 8));
    }

    void typingPastTheEndSaysSo()
    {
        WindowDriver user;
        user.type(exampleA());
        user.type("1\n");
        QCOMPARE(user.board(), exampleA());
        QVERIFY(user.status().contains("too long"));
        user.type("\b\b");
        QCOMPARE(user.status(), "");
    }

    void tabLeavesTheGrid()
    {
        WindowDriver user;
        user.type("1");
        user.press(Qt::Key_Tab);
        QVERIFY(!user.grid().hasFocus());
    }

    void noOtherWindowFlashesUpAtTheStart()
    {
        QSet<const QWidget*> shown;
        const std::unique_ptr<QObject> filter(ui::filterEvents(qApp, [&](const QEvent& event) {
            for (const QWidget* window : QApplication::topLevelWidgets()) {
                if (event.type() == QEvent::Show && window->isVisible())
                    shown << window;
            }
            return false;
        }));
        const WindowDriver user;
        QCOMPARE(shown.size(), 1);
    }

    void theDigitPadTypes()
    {
        WindowDriver user;
        for (const char* button : {"7", "Empty cell", "8", "9", "Take back"})
            user.clickButton(button);
        QCOMPARE(user.board(), with(with({}, {0, 0}, 7), {0, 2}, 8));
    }

    void anInputMethodTypes()
    {
        WindowDriver user;
        user.type("1");
        QVERIFY(user.grid().testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodEvent event;
        event.setCommitString("。３");
        QCoreApplication::sendEvent(&user.grid(), &event);
        QCOMPARE(user.board(), with(with({}, {0, 0}, 1), {0, 2}, 3));
    }

    void movingOnCanBeSwitchedOffForGood()
    {
        WindowDriver user;
        user.trigger("moveOnAfterTyping");
        user.restart();
        user.type("12");
        QCOMPARE(user.board(), with({}, {0, 0}, 2));
    }

    void theGridStaysSquareAndWhole()
    {
        WindowDriver user;
        for (const QSize size : {QSize(600, 460), QSize(1900, 700), QSize(700, 1200)}) {
            user.window().resize(size);
            QCoreApplication::processEvents();
            QCOMPARE(user.grid().viewport()->rect(), user.grid().gridRect());
            QVERIFY(user.grid().width() > std::min(size.width(), size.height()) / 2);
        }
    }

    void helpShowsTheKeys()
    {
        WindowDriver user;
        user.willClick("Close");
        user.press(Qt::Key_F1);
        QVERIFY(user.lastMessage().contains("Backspace"));
        QVERIFY(user.lastMessage().contains("Ctrl+Q"));
    }
};

SUDOKU_TEST(EditorTest)
#include "editor_test.moc"
