#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/help/manual.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QScreen>
#include <QSignalSpy>

using namespace sudoku;
using namespace sudoku::test;

namespace {

QString nameOf(WindowDriver& user, Cell cell)
{
    return QAccessible::queryAccessibleInterface(&user.grid())
        ->tableInterface()
        ->cellAt(cell.row(), cell.column())
        ->text(QAccessible::Name);
}

} // namespace

class AccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void everyCellSaysAllThatItShows()
    {
        WindowDriver user;
        user.trigger("example-b");
        QCOMPARE(nameOf(user, {3, 8}), "row 4, column 9, 3, duplicate in column 9");
        QCOMPARE(nameOf(user, {0, 2}), "row 1, column 3, empty");
        user.trigger("hideAnswer");
        QCOMPARE(nameOf(user, {3, 8}), "row 4, column 9, 3");
        user.trigger("lockClues");
        user.trigger("notes");
        user.click({0, 2});
        user.type("41");
        QCOMPARE(nameOf(user, {0, 1}), "row 1, column 2, 3, locked");
        QCOMPARE(nameOf(user, {0, 2}), "row 1, column 3, empty, notes 1 and 4");
    }

    void tabGoesDownThePanelAndEachStopHasAName()
    {
        WindowDriver user;
        user.trigger("example-b");
        QTRY_VERIFY(!user.textOf("slips").isEmpty());
        QStringList stops;
        for (user.press(Qt::Key_Tab); !user.grid().hasFocus(); user.press(Qt::Key_Tab))
            stops << QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                         ->text(QAccessible::Name);
        QCOMPARE(stops,
                 QStringList({"1 duplicate, 30 of 81 cells filled", "Column 9 has two 3s, in rows 4 and 9",
                              "Row 9, column 9", "Make it 9", "Empty it"}));

        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return,
                                  Qt::Key_Tab, Qt::Key_Return})
            user.press(key);
        QCOMPARE(user.board(), exampleA());
    }

    void theFirstScreenOffersTheLastFileAndThePadTellsWhatIsUsedUp()
    {
        const Folder folder;
        WindowDriver user;
        user.open(
            {folder.write("solved.txt", QByteArray::fromStdString(with(solvedA(), {0, 0}, 0).toLine()))});
        user.restart();
        user.clickButton("Open “solved.txt”");
        QTRY_COMPARE(user.board().filledCount(), 80);
        QStringList left;
        for (const QAbstractButton* button : user.part("pad")->findChildren<QAbstractButton*>()) {
            if (button->text().size() == 1 && button->accessibleDescription() != "used up")
                left << button->text();
        }
        QCOMPARE(left, QStringList{"5"});
    }

    void everyPageOfTheManualOpensAndItsLinksLeadSomewhere()
    {
        for (const QString& page : ui::manualPages()) {
            const QString text = contentOf(":/docs/" + page);
            QVERIFY2(text.startsWith("# "), qPrintable(page));
            for (const auto& link : QRegularExpression(R"(\]\(([\w/-]+\.(?:md|png)))").globalMatch(text))
                QVERIFY2(QFile::exists(":/docs/" + link.captured(1)), qPrintable(link.captured(1)));
        }
        WindowDriver user;
        user.willHandle([](QDialog& manual) { manual.reject(); });
        user.trigger("manual");
        QTRY_VERIFY(user.lastMessage().contains("Type it row by row"));
    }

    void onlyANewDuplicateMakesTheSound()
    {
        WindowDriver user;
        const QSignalSpy sounds(&user.grid(), &ui::GridView::typedDuplicate);
        user.type("121.3");
        QCOMPARE(sounds.size(), 1);
    }

    void sizeAndPanelsAreRemembered()
    {
        WindowDriver user;
        user.window().resize(700, 560);
        user.trigger("showDigitPad");
        user.trigger("quit");
        user.restart();
        QCOMPARE(user.window().size(), QSize(700, 560));
        QVERIFY(!user.part<QAction>("showDigitPad")->isChecked());
    }

    void aSizeFromALargerScreenIsCutToThisOne()
    {
        WindowDriver user;
        const QRect screen = user.window().screen()->availableGeometry();
        user.window().resize(screen.size() * 3);
        user.trigger("quit");
        user.restart();
        QVERIFY(screen.contains(user.window().frameGeometry()));
    }
};

SUDOKU_TEST(AccessibilityTest)
#include "accessibility_test.moc"
