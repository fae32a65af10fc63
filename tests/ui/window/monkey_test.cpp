#include "tests/support/window_driver.h"

#include <QApplication>
#include <QMenu>
#include <QPushButton>

using namespace sudoku;
using namespace sudoku::test;

namespace {

template <typename Part, typename Test>
Part* anyOf(WindowDriver& user, Random& random, Test usable)
{
    QList<Part*> parts = user.window().findChildren<Part*>();
    parts.removeIf([&](const Part* part) { return !part->isEnabled() || !usable(*part); });
    return parts.isEmpty() ? nullptr : random.pick(parts);
}

void doSomething(WindowDriver& user, Random& random)
{
    const int choice = random.below(100);
    if (choice < 55) {
        user.type(QString(random.pick(QString("123456789123456789.0 ,\n\b\bn"))));
    } else if (choice < 70) {
        user.press(random.pick(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home,
                                          Qt::Key_End, Qt::Key_Delete, Qt::Key_Tab, Qt::Key_PageDown,
                                          Qt::Key_PageUp, Qt::Key_Escape, Qt::Key_Escape}));
    } else if (choice < 82) {
        user.click(random.cell());
    } else if (choice < 86) {
        if (auto* button = anyOf<QPushButton>(user, random, std::mem_fn(&QWidget::isVisible)))
            QTest::mouseClick(button, Qt::LeftButton);
    } else if (choice < 89) {
        if (const char* list = random.oneIn(2) ? "duplicates" : "slips"; !user.textOf(list).isEmpty())
            user.clickRow(list, 0);
    } else if (choice < 92) {
        user.trigger(random.oneIn(3) ? "redo" : "undo");
    } else {
        // Only commands of the program's own have a name. The modes would otherwise be on half of the time.
        anyOf<QAction>(user, random, [&](const QAction& action) {
            const bool rare = action.isCheckable() && !action.isChecked();
            return !action.objectName().isEmpty() && !action.objectName().startsWith("qt")
                   && action.objectName() != "quit" && (!rare || random.oneIn(3));
        })->trigger();
    }
    QApplication::processEvents();
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void whateverIsDoneTheMarksAreRightAndAllOfItCanBeUndone()
    {
        WindowDriver user;
        user.cancelOtherDialogs();
        const auto& model = *static_cast<ui::BoardModel*>(user.grid().model());
        Random random(19);
        Sheet start;
        connect(&user.document(), &ui::Document::opened, &user, [&] { start = user.document().sheet(); });

        for (int round = 0; round < 10; ++round) {
            user.document().open(round % 2 == 0 ? Board() : random.disguise(exampleA()));
            for (int step = 0; step < 400; ++step) {
                doSomething(user, random);
                const CellSet expected =
                    user.session().marksShown() ? oracleDuplicates(user.board()) : CellSet();
                for (const Cell cell : allCells)
                    QCOMPARE(model.stateOf(cell).duplicateIn.any(), expected.contains(cell));
                if (step % 10 == 0 && user.session().marksShown())
                    QCOMPARE(user.markedCells(), expected);
            }
            user.session().setCopyShown(false);
            while (user.document().undoStack().canUndo())
                user.trigger("undo");
            QVERIFY(user.document().sheet() == start);
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
