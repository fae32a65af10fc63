#include "core/io/comma/writer.h"
#include "core/words/board_words.h"
#include "core/words/language.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/view/view_actions.h"

#include <QMenuBar>

using namespace sudoku;
using namespace sudoku::test;

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (languages().size() == 1)
            QSKIP("built without Qt's translation tools");
    }

    void cleanup() { installLanguage("en"); }

    void polishHasItsThreePlurals()
    {
        installLanguage("pl");
        const auto verdict = [](int count) { return BoardWords::verdict(Verdict::Conflict, count); };
        QCOMPARE(
            QStringList({verdict(1), verdict(2), verdict(5), verdict(12), verdict(22)}),
            QStringList({"1 powtórzenie", "2 powtórzenia", "5 powtórzeń", "12 powtórzeń", "22 powtórzenia"}));
    }

    void theCommandTranslatesItsMessagesButNotItsAnswers()
    {
        const QByteArray eightRows = io::toCommaFormat(exampleA()).chopped(18);
        const Run plain = run("env", {"LANGUAGE=de:pl", SUDOKU_CHECK}, eightRows);
        QCOMPARE(plain.out, "error\n");
        QVERIFY(plain.err.contains("8 wierszy"));
        QCOMPARE(run("env", {"LANGUAGE=ko", SUDOKU_CHECK, "--json"}, eightRows).out,
                 check({"--json"}, eightRows).out);
    }

    void aChosenLanguageWinsOverTheSystems()
    {
        WindowDriver user;
        QCOMPARE(ui::chosenLanguage(), "en");
        user.trigger("language-ko");
        QCOMPARE(ui::chosenLanguage(), "ko");
    }

    void nothingIsClippedOnASmallScreenInAnyLanguage()
    {
        for (const QString& language : languages()) {
            installLanguage(language);
            WindowDriver user;
            user.window().resize(1024, 560);
            QTRY_COMPARE(user.clippedText(), "");
            user.trigger("example-b");
            QTRY_VERIFY(!user.textOf("slips").isEmpty());
            QTRY_COMPARE(user.clippedText(), "");
            user.trigger("foolTheSum");
            for (const bool presenting : {false, true}) {
                user.session().setPresenting(presenting);
                QCoreApplication::processEvents();
                user.window().resize(1024, presenting ? 768 : 560);
                for (const Qt::Key view :
                     {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
                    user.press(view, Qt::ControlModifier);
                    for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_End, Qt::Key_End, Qt::Key_Home}) {
                        QTRY_COMPARE(user.clippedText(), "");
                        user.press(key);
                    }
                }
                QCOMPARE(user.window().width(), 1024);
            }
        }
    }

    void noTwoEntriesOfAMenuShareAKeyInAnyLanguage()
    {
        for (const QString& language : languages()) {
            installLanguage(language);
            WindowDriver user;
            QList<QWidget*> menus{user.window().menuBar()};
            for (QMenu* menu : user.window().menuBar()->findChildren<QMenu*>())
                menus << menu;
            for (const QWidget* menu : std::as_const(menus)) {
                QList<QKeySequence> keys;
                for (const QAction* action : menu->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(action->text());
                    QVERIFY2(key.isEmpty() || !keys.contains(key), qUtf8Printable(action->text()));
                    keys << key;
                }
            }
        }
    }
};

SUDOKU_TEST(LanguageTest)
#include "language_test.moc"
