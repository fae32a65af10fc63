#include "core/solver/generator.h"
#include "core/solver/hint.h"
#include "core/solver/solver.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/solving/hint_stages.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// The notes that the cells of a row show, with a bar after each cell's.
QString notesInRow(WindowDriver& user, int row)
{
    QString text;
    for (int column = 0; column < 9; ++column) {
        for (const Digit digit : allDigits) {
            if (user.document().state().at({row, column}).notes.contains(digit))
                text += QString::number(digit.value());
        }
        text += '|';
    }
    return text;
}

QPoint centreOf(WindowDriver& user, Cell cell)
{
    return user.grid().visualRect(user.session().model().indexOf(cell)).center();
}

} // namespace

class NotesTest : public QObject
{
    Q_OBJECT

private slots:
    void aWrongDigitThatIsErasedTheNextDayGivesTheNotesBack()
    {
        const Folder folder;
        WindowDriver user;
        for (const char* command : {"example-a", "lockClues", "fillInNotes"})
            user.trigger(command);
        const QString before = notesInRow(user, 0);
        user.click({0, 2});
        user.type("2");
        QVERIFY(!notesInRow(user, 0).contains('2'));
        user.willChooseFile(folder.filePath("a.csv"));
        user.trigger("save");
        user.restart({folder.filePath("a.csv")});
        user.click({0, 2});
        user.press(Qt::Key_Delete);
        QCOMPARE(notesInRow(user, 0), before);
    }

    void ctrlWithADigitNotesItAndThePadHasASwitch()
    {
        WindowDriver user;
        for (const Qt::Key key : {Qt::Key_4, Qt::Key_1, Qt::Key_7, Qt::Key_4})
            user.press(key, Qt::ControlModifier);
        QCOMPARE(notesInRow(user, 0), "17|||||||||");
        QCOMPARE(user.session().mode(), ui::Mode::Digits);
        clickButtonIn(*user.window().centralWidget(), "Notes");
        user.clickButton("9");
        QCOMPARE(notesInRow(user, 0), "179|||||||||");
    }

    void severalCellsTakeANoteTogetherInOneStep()
    {
        WindowDriver user;
        QWidget* cells = user.grid().viewport();
        QTest::mousePress(cells, Qt::LeftButton, {}, centreOf(user, {0, 0}));
        QTest::mouseMove(cells, centreOf(user, {0, 1}));
        QTest::mouseRelease(cells, Qt::LeftButton, {}, centreOf(user, {0, 1}));
        user.type("5");
        QCOMPARE(notesInRow(user, 0), "5|5||||||||");
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        QTest::mouseClick(cells, Qt::LeftButton, Qt::ControlModifier, centreOf(user, {0, 8}));
        user.type("56");
        QCOMPARE(notesInRow(user, 0), "56|56|56||||||56|");
        QCOMPARE(user.grid().highlights().tints[1], ui::Tint::Cursor);
        QCOMPARE(user.grid().typing(), ui::Typing::Notes);
        user.type("5");
        QCOMPARE(notesInRow(user, 0), "6|6|6||||||6|");
        user.press(Qt::Key_Delete);
        QCOMPARE(notesInRow(user, 0), "|||||||||");
        user.trigger("undo");
        QCOMPARE(notesInRow(user, 0), "6|6|6||||||6|");
        user.click({1, 0});
        user.type("3");
        QCOMPARE(user.board(), with({}, {1, 0}, 3));
    }

    void checkingFindsNotesThatHaveLostTheTrueDigit()
    {
        WindowDriver user;
        for (const char* command : {"example-a", "lockClues", "fillInNotes"})
            user.trigger(command);
        user.click({0, 2});
        user.press(Qt::Key_4, Qt::ControlModifier);
        user.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(user.flaggedCells(), CellSet::of({0, 2}));
    }

    void aHintPassesOverWhatTheNotesShow()
    {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must be repeatable
        BoardState state = BoardState::locked(newPuzzle(Difficulty::Medium, random));
        const Board solution = solve(state.board).first;
        Hint hint = nextHint(state.board, solution).value();
        for (; hint.reasons.size() < 2; hint = nextHint(state.board, solution).value())
            state.place(hint.cell, hint.digit);
        state.fillInNotes();
        const QList<ui::HintStage> stages = ui::stagesOf(hint, state);
        for (const auto& [cell, digit] : hint.reasons[0].eliminations) {
            QVERIFY(stages[1].highlights.struckNotes[cell.index()].contains(digit));
            state.toggleNote(CellSet::of(cell), digit);
        }
        QCOMPARE(ui::stagesOf(hint, state).size(), stages.size() - 1);
        QCOMPARE(ui::stagesOf(hint, state)[1].text, stages[2].text);
    }
};

SUDOKU_TEST(NotesTest)
#include "notes_test.moc"
