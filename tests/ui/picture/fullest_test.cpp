// The window in its fullest states, which have a picture.

#include "core/words/language.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QDockWidget>
#include <QScopeGuard>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Makes a list of pictures, under a notice: with many duplicates, with a slip, with a right puzzle, and with
/// doubts.
void fill(WindowDriver& user)
{
    const QList<Board> boards{with(with(exampleB(), {4, 4}, 4), {0, 2}, 5), exampleB(), exampleA()};
    const Folder folder;
    QVERIFY(drawn(exampleA()).save(folder.filePath("a.png")));
    user.open({folder.filePath("a.png")});
    ui::Items items;
    for (const Board& board : boards)
        items << ui::listOf({board, "Monday", user.document().picture()});
    ui::Item doubtful = *items[0];
    doubtful.state.doubts[1] = doubtful.state.doubts[4] = CellDoubt();
    user.document().openItems(items << ui::listOf(doubtful));
    user.session().notices().post({ui::Topic::Removed, "Removed: Sunday.", "Undo", [] {}});
}

QString keysBoundTwice(WindowDriver& user)
{
    QMap<QKeySequence, const QAction*> owners;
    QStringList twice;
    for (const QAction* action : user.window().findChildren<QAction*>()) {
        const bool isLive =
            action->isEnabled() && std::ranges::any_of(action->associatedObjects(), [](const QObject* owner) {
                return owner->isWidgetType() && static_cast<const QWidget*>(owner)->isVisible();
            });
        for (const QKeySequence& key : isLive ? action->shortcuts() : QList<QKeySequence>()) {
            if (const QAction* other = std::exchange(owners[key], action); other && other != action)
                twice << key.toString();
        }
    }
    return twice.join(' ');
}

} // namespace

class FullestTest : public QObject
{
    Q_OBJECT

private slots:
    void noTextIsCutOffAndNoButtonIsOutOfReach()
    {
        const auto restore = qScopeGuard([] { installLanguage("en"); });
        for (const QString& language : languages()) {
            installLanguage(language);
            WindowDriver user;
            fill(user);
            for (const QSize size : {QSize(1024, 560), QSize(1920, 1040)}) {
                user.window().resize(size);
                user.window().resizeDocks({user.part<QDockWidget>("list")}, {size.width() * 2 / 5},
                                          Qt::Horizontal);
                for (qsizetype row = 0; row < user.document().size(); ++row) {
                    user.document().setCurrent(row);
                    user.solverSays();
                    QTRY_COMPARE(user.clippedText(), "");
                    user.trigger("hint");
                    user.trigger("hint");
                    QTRY_COMPARE(user.clippedText(), "");
                }
                QCOMPARE(user.window().size(), size);
            }
        }
    }

    void noKeyIsOnTwoEnabledActionsInAnyMode()
    {
        WindowDriver user;
        fill(user);
        for (const bool presenting : {false, true}) {
            user.session().setPresenting(presenting);
            for (const ui::Mode mode : {ui::Mode::Digits, ui::Mode::Notes, ui::Mode::Lesson}) {
                user.session().setMode(mode);
                QCOMPARE(keysBoundTwice(user), "");
            }
        }
    }

    void aNewPictureWithDoubtsIsShownThoughTheLastWasHidden()
    {
        WindowDriver user;
        fill(user);
        user.press(Qt::Key_F7);
        QVERIFY(user.part<QAction>("hidePicture")->text().startsWith("Show"));
        ui::Item next = user.document().item(3);
        next.picture.page += '\0';
        user.session().addBoards(ui::listOf(next));
        QVERIFY(user.part<QAction>("hidePicture")->text().startsWith("Hide"));
    }
};

SUDOKU_TEST(FullestTest)
#include "fullest_test.moc"
