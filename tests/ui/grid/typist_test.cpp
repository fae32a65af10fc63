#include "core/io/comma/writer.h"
#include "core/solver/candidates.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "ui/grid/typist.h"

#include <QKeyEvent>

using namespace sudoku;
using namespace sudoku::test;

namespace {

using ui::TypingKey;

/// In `keys`, '\n' is Enter, '<' Backspace, 'X' Delete, and '!' a click on the cell where the cursor is.
ui::Typist::Outcome typeOn(const Board& board, const QString& keys, ui::Typing typing = ui::Typing::MovingOn)
{
    const QMap<QChar, TypingKey> named{
        {'\n', {TypingKey::Enter}}, {'<', {TypingKey::Backspace}}, {'X', {TypingKey::Delete}}};
    ui::Typist typist;
    ui::Typist::Outcome outcome{board};
    for (const QChar key : keys) {
        if (key == '!')
            typist.interrupt();
        else
            outcome = typist.press(named.contains(key) ? named[key] : TypingKey::of(key).value(),
                                   outcome.state, outcome.cursor, typing);
    }
    return outcome;
}

std::optional<TypingKey> meaning(int key, Qt::KeyboardModifiers modifiers, const QString& text)
{
    return TypingKey::of(QKeyEvent(QEvent::KeyPress, key, modifiers, text));
}

} // namespace

class TypistTest : public QObject
{
    Q_OBJECT

private slots:
    void keysDoWhatTheTableSays_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("start"); // of the board, which is all 5s before
        QTest::addColumn<int>("cursor");
        const auto row = [](const char* name, const QString& keys, const QString& start, int cursor) {
            QTest::newRow(name) << keys << start << cursor;
        };
        row("digits fill and move on", "12", "12", 2);
        row("blanks empty and move on", ".0 1", "...1", 4);
        row("commas do nothing", "1,,2,", "12", 2);
        row("Enter ends a short row", "1\n2", "1555555552", 10);
        row("Enter after a full row does nothing", "123456789\n", "123456789", 9);
        row("commas before it do not count", "123456789,\n", "123456789", 9);
        row("one more Enter skips a row", "123456789\n\n", "123456789", 18);
        row("Enter after a click moves", "123456789!\n", "123456789", 18);
        row("Enter stays in row 9", QString(8, '\n') + "55\n", "", 74);
        row("Backspace restores content", "12.<<", "1", 1);
        row("Backspace takes back Enter", "1\n<2", "12", 2);
        row("Backspace takes back an idle Enter", "123456789\n<", "123456789", 9);
        row("and then the digit", "123456789\n<<", "12345678", 8);
        row("Enter is idle again afterwards", "123456789\n1<<\n", "123456789", 9);
        row("Backspace after a click empties", "1!<", "1.", 1);
        row("Delete empties and stays", "1X", "1.", 1);
        row("Backspace takes back Delete", "1X<", "1", 1);
    }

    void keysDoWhatTheTableSays()
    {
        QFETCH(QString, keys);
        QFETCH(QString, start);
        const auto outcome = typeOn(allFives(), keys);
        QCOMPARE(outcome.state.board, grid(start.leftJustified(cellCount, '5').toStdString()));
        QTEST(outcome.cursor.index(), "cursor");
    }

    void theCommaFormatCanBeTypedAsItStands()
    {
        const auto outcome = typeOn({}, io::toCommaFormat(exampleA()));
        QCOMPARE(outcome.state.board, exampleA());
        QVERIFY(!outcome.typedPastEnd);
    }

    void keysPastTheEndAreRefused()
    {
        const QString all = QString::fromStdString(exampleA().toLine());
        for (const char* more : {"1", ".", "\n1", "12"}) {
            QVERIFY(typeOn({}, all + more).typedPastEnd);
            QCOMPARE(typeOn({}, all + more).state.board, exampleA());
        }
        QCOMPARE(typeOn({}, all + "1<3").state.board, exampleB());
        QCOMPARE(typeOn({}, all + "!3").state.board, exampleB());
    }

    void withoutMovingOnTheCursorStays()
    {
        const auto outcome = typeOn({}, "12\n34<", ui::Typing::Staying);
        QCOMPARE(outcome.state.board, with(with({}, {0, 0}, 2), {1, 0}, 3));
        QCOMPARE(outcome.cursor, Cell(1, 0));
    }

    void filledInNotesStayTheCandidatesWhateverIsTypedAndErased()
    {
        Random random(5);
        BoardState state = BoardState::locked(exampleA());
        state.place({0, 2}, Digit(1));
        state.fillInNotes();
        for (int step = 0; step < 500; ++step) {
            const Cell cell = random.cell();
            state.place(cell, state.board.at(cell) && random.oneIn(2)
                                  ? std::nullopt
                                  : std::optional(random.pick(allDigits)));
            const Candidates candidates(state.board);
            for (const Cell other : allCells)
                QVERIFY(state.at(other).notes == candidates.at(other));
        }
    }

    void digitsWorkOnAnyLayout()
    {
        const TypingKey one{TypingKey::Fill, Digit(1)};
        QCOMPARE(meaning(Qt::Key_1, Qt::ShiftModifier, "1"), one);
        QCOMPARE(meaning(Qt::Key_1, Qt::KeypadModifier, "1"), one);
        QCOMPARE(meaning(0, {}, "１"), one);
        QCOMPARE(meaning(0, {}, "١"), one);
        QCOMPARE(meaning(Qt::Key_Comma, Qt::KeypadModifier, ","), TypingKey{TypingKey::Blank});
        QVERIFY(meaning(Qt::Key_1, Qt::ControlModifier, "1") == TypingKey({TypingKey::Note, Digit(1)}));
        QVERIFY(!meaning(Qt::Key_twosuperior, {}, "²"));
        QVERIFY(!meaning(Qt::Key_End, Qt::KeypadModifier, ""));
    }
};

SUDOKU_TEST(TypistTest)
#include "typist_test.moc"
