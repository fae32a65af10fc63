#include "tests/support/session_driver.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/print/board_picture.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPushButton>
#include <QSemaphore>
#include <QSettings>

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

/// Lets all that a step has set going come to its end. Otherwise a picture that is still being read would
/// land in the middle of a check, and the same seed would take another path on a slower machine.
void settle(WindowDriver& user)
{
    const QDeadlineTimer deadline(60'000);
    for (int quietTurns = 0; quietTurns < 2;) {
        const bool isIdle = ui::backgroundPool()->waitForDone(1) && !user.window().opener().isReading()
                            && !user.window().workspace().paster.isReading();
        quietTurns = isIdle ? quietTurns + 1 : 0;
        QApplication::processEvents();
        QVERIFY(!deadline.hasExpired());
    }
}

/// Stops time for the program: background jobs wait, and no timer fires. So a test decides at which step a
/// job ends, and the same seed takes the same path on any machine.
class Standstill : public QObject
{
public:
    Standstill()
    {
        ui::backgroundPool()->waitForDone();
        ui::backgroundPool()->setMaxThreadCount(1);
        block();
        qApp->installEventFilter(this);
    }

    ~Standstill() override
    {
        m_release.release();
        ui::backgroundPool()->waitForDone();
        ui::backgroundPool()->setMaxThreadCount(m_threads);
    }

    /// Runs the jobs that are waiting, in their order, and hands over their results.
    void finishJobs()
    {
        m_release.release();
        block();
        QApplication::processEvents();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* timer = qobject_cast<QTimer*>(watched);
        return event->type() == QEvent::Timer && timer && timer->interval() > 0;
    }

private:
    void block()
    {
        ui::backgroundPool()->start([this] {
            m_blocked.release();
            m_release.acquire();
        });
        m_blocked.acquire();
    }

    int m_threads = ui::backgroundPool()->maxThreadCount();
    QSemaphore m_blocked;
    QSemaphore m_release;
};

/// Into and out of lessons, copies and lists.
void changeScene(WindowDriver& user, Random& random, const QString& listPath)
{
    const int choice = random.below(8);
    if (choice == 0) {
        user.window().opener().open({random.oneIn(2) ? listPath : QFileInfo(listPath).path()});
    } else if (choice == 1 && !user.textOf("totals").isEmpty()) {
        user.clickRow("boards", 1);
    } else if (choice == 2 && random.oneIn(3)) {
        user.window().opener().openBoard(BoardState::locked(random.disguise(exampleA())), "Puzzle");
    } else {
        user.trigger(random.pick(QStringList{"stepThrough", "foolTheSum", "foolTheSum", "nextBoard",
                                             "previousBoard", "paste", "addBoard"}));
    }
}

/// By what the window says of itself, and not by asking the session.
bool shouldShowMarks(WindowDriver& user)
{
    return !user.part<QAction>("hideAnswer")->isChecked() && user.textOf("lessonPanel").isEmpty();
}

/// Without any of the program's own reading or writing: the first 81 cell characters after any title.
Board boardIn(const QString& text)
{
    QString cells = text.startsWith('#') ? text.section('\n', 1) : text;
    cells.removeIf([](QChar c) { return !c.isDigit() && c != '.'; });
    return grid(cells.left(cellCount).toStdString());
}

CellSet spokenDuplicates(WindowDriver& user)
{
    CellSet cells;
    for (const Cell cell : allCells) {
        const QModelIndex index = user.grid().model()->index(cell.row(), cell.column());
        if (index.data(Qt::AccessibleTextRole).toString().contains("duplicate"))
            cells.insert(cell);
    }
    return cells;
}

Board lockedCellsOf(WindowDriver& user)
{
    Board clues;
    for (const Cell cell : allCells) {
        const QModelIndex index = user.grid().model()->index(cell.row(), cell.column());
        if (index.data(Qt::AccessibleTextRole).toString().contains("locked"))
            clues = with(clues, cell, index.data().toInt());
    }
    return clues;
}

/// Qt marks a widget that has had no width or no height, and 6.4 then forgets to repaint behind it.
QString widgetsThatLeaveTrails(WindowDriver& user)
{
    QStringList names;
    for (const QWidget* widget : user.window().centralWidget()->findChildren<QWidget*>()) {
        if (widget->isVisible() && !widget->size().isEmpty() && widget->testAttribute(Qt::WA_OutsideWSRange)
            && QByteArray(typeid(*widget).name()).contains("sudoku"))
            names << typeid(*widget).name();
    }
    return names.join(' ');
}

void checkThatCommandsGiveTheBoardOnShow(WindowDriver& user, const QString& path)
{
    const Board shown = user.shownBoard();
    user.trigger("copy");
    QCOMPARE(boardIn(QGuiApplication::clipboard()->text()), shown);

    // Print and the exports draw the same picture.
    QSettings().setValue("picturesHaveMarks", false);
    user.trigger("copyImage");
    ui::BoardPicture expected{.state = shown, .marked = false};
    expected.state.clues = lockedCellsOf(user);
    expected.state.notes = user.session().active().state().notes;
    QVERIFY(user.session().mode() == ui::Mode::Lesson
            || lookAlike(QGuiApplication::clipboard()->image(), expected.toImage()));
    QGuiApplication::clipboard()->setText(QString::fromStdString(exampleB().toLine()));

    // Save either writes in place, to the file that the title names, or asks for a name.
    const QString name = user.window().windowTitle().remove("[*]").section(':', 0, 0);
    const QString inPlace = QFileInfo(path).dir().filePath(name);
    const bool hasFile = QFileInfo(inPlace).isFile();
    if (!hasFile)
        user.willChooseFile(path);
    user.trigger("save");
    const QByteArray bytes = contentOf(hasFile ? inPlace : path);
    const qsizetype place = user.session().active().current();
    QCOMPARE(boardIn(QString(bytes).split("\n\n").value(place)), shown);
    QCOMPARE(readAll(bytes).value(place).board, shown);
}

/// Leaves what it has set going under way.
void act(WindowDriver& user, Random& random, const QString& listPath)
{
    const int choice = random.below(100);
    if (choice < 5) {
        changeScene(user, random, listPath);
    } else if (choice < 55) {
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
        if (!user.textOf("duplicates").isEmpty())
            user.clickRow("duplicates", 0);
    } else if (choice < 92) {
        user.trigger(random.oneIn(3) ? "redo" : "undo");
    } else {
        // Only commands of the program's own have a name. The modes would otherwise be on half of the time.
        // A new puzzle does not follow from the seed.
        const QStringList leftOut{"", "quit", "manual", "easy", "medium", "hard"};
        anyOf<QAction>(user, random, [&](const QAction& action) {
            const bool rare = action.isCheckable() && !action.isChecked();
            return !leftOut.contains(action.objectName()) && !action.objectName().startsWith("qt")
                   && (!rare || random.oneIn(3));
        })->trigger();
    }
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void whateverIsDoneAllIsAboutTheBoardOnShowAndCanBeUndone()
    {
        const Folder folder;
        const QString listPath = folder.write(
            "list/three.txt", QByteArray::fromStdString(exampleA().toLine() + '\n' + exampleB().toLine()
                                                        + '\n' + solvedA().toLine()));
        WindowDriver user;
        user.cancelOtherDialogs();
        Random random(19);
        ui::Items start;
        connect(&user.document(), &ui::Document::opened, &user, [&] { start = user.document().items(); });
        int checksOnCopy = 0;
        int checksInList = 0;

        for (int round = 0; round < 10; ++round) {
            user.document().open(round % 2 == 0 ? Board() : random.disguise(exampleA()));
            for (int step = 0; step < 400; ++step) {
                act(user, random, listPath);
                settle(user);
                const CellSet expected =
                    shouldShowMarks(user) ? oracleDuplicates(user.shownBoard()) : CellSet();
                QCOMPARE(spokenDuplicates(user), expected);
                QCOMPARE(widgetsThatLeaveTrails(user), "");
                if (step % 10 == 0 && shouldShowMarks(user) && !user.grid().preview())
                    QCOMPARE(user.markedCells(), expected);
                if (step % 25 != 24)
                    continue;
                checksOnCopy += static_cast<int>(user.session().showsLessonCopy());
                checksInList += static_cast<int>(user.session().hasList());
                checkThatCommandsGiveTheBoardOnShow(
                    user, folder.filePath(QString("%1-%2.csv").arg(round).arg(step)));
                QVERIFY(!QTest::currentTestFailed());
            }
            user.session().setMode(ui::Mode::Digits);
            for (int steps = user.document().undoStack().index(); steps > 0; --steps)
                user.trigger("undo");
            QVERIFY(std::ranges::equal(user.document().items(), start,
                                       [](const auto& a, const auto& b) { return a->savesAs(*b); }));
        }
        QVERIFY2(checksOnCopy >= 3 && checksInList >= 3, "too few checks fell on a copy or in a list");
    }

    void whileFilesAreReadAndChangedTheVerdictIsAboutTheBoardOnShow()
    {
        const Folder folder;
        Random random(23);
        const auto writeList = [&](const QString& name) {
            QByteArray text;
            for (int count = 2 + random.below(5); count > 0; --count)
                text += linesFor({random.board()});
            // With an id, the records take the slow way through the reader.
            return folder.write(name, text.prepend("\n")
                                          .replace("\n", "\n7x,")
                                          .chopped(3)
                                          .repeated(random.pick(std::array{1, 60, 400})));
        };
        const QString listPath = writeList("list/a.txt");
        WindowDriver user;
        user.cancelOtherDialogs();
        Standstill standstill;
        int stepsWhileReading = 0;
        int reloads = 0;
        connect(&user.document(), &ui::Document::reloaded, &standstill, [&] { ++reloads; });
        for (int step = 0; step < 600; ++step) {
            if (step % 15 == 0) {
                if (random.oneIn(2))
                    user.document().open({}); // so that no question about unsaved work is cancelled
                writeList(random.oneIn(2) ? "list/a.txt" : "list/b.txt");
                user.window().opener().open({random.oneIn(2) ? listPath : folder.filePath("list")});
            } else if (random.oneIn(10)) {
                writeList("list/a.txt");
            }
            stepsWhileReading += static_cast<int>(user.window().opener().isReading());
            act(user, random, listPath);
            if (random.oneIn(3))
                user.window().workspace().follower.check();
            if (random.oneIn(3))
                standstill.finishJobs();
            QCOMPARE(spokenDuplicates(user),
                     shouldShowMarks(user) ? oracleDuplicates(user.shownBoard()) : CellSet());
            const ui::Session& session = user.session();
            QCOMPARE(user.session().listModel().rows().size(), user.document().size());
            if (!session.showsLessonCopy())
                QCOMPARE(user.session().listModel().rows().item(session.currentRow()).state.board,
                         user.shownBoard());
        }
        QVERIFY(stepsWhileReading >= 40 && reloads > 0);
    }
};

SUDOKU_TEST(MonkeyTest)
#include "monkey_test.moc"
