// Stacks of boards whose empty cells have no mark, so that a lost row looks like a blank one.

#include "tests/support/files.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

struct Stack {
    QList<Board> boards;
    int top = 0;
    int left = 0;
    int gap = 0;
    bool isTitled = false;
    bool isPage = false;

    QByteArray bytes(qsizetype damagedBoard = -1, int lostRow = 0) const
    {
        const QString blank = QString(left + 8, ',') + '\n';
        QString text = blank.repeated(top);
        for (qsizetype index = 0; index < boards.size(); ++index) {
            Rows rows = rowsOf(boards[index], "");
            if (index == damagedBoard)
                rows.removeAt(lostRow);
            text += blank.repeated(index > 0 ? gap : 0) + (isTitled ? "Puzzle" + blank : "")
                    + linesOf(rows, ",", QString(left, ','));
        }
        return isPage ? htmlOf(text) : text.toUtf8();
    }
};

Board withoutRow(Board board, int row)
{
    for (int column = 0; column < 9; ++column)
        board.set({row, column}, std::nullopt);
    return board;
}

/// A long one has over a thousand rows.
Stack someStack(Random& random, bool isLong)
{
    Stack stack{QList<Board>(isLong ? 112 + random.below(200) : 1 + random.below(6)), random.below(3),
                random.below(3), random.below(3), random.oneIn(2)};
#ifdef SUDOKU_HAS_XML2
    stack.isPage = random.oneIn(3) && !isLong;
#endif
    std::ranges::generate(stack.boards, [&] { return random.disguise(exampleA()); });
    return stack;
}

bool isUnsure(const io::Record& record)
{
    return record.error || record.hasDoubt();
}

} // namespace

class EdgesTest : public QObject
{
    Q_OBJECT

private slots:
    void soundStacksAreReadAndMostAreSure()
    {
        Random random(31);
        constexpr int rounds = 1500;
        int read = 0;
        int sure = 0;
        for (int round = 0; round < rounds; ++round) {
            Stack stack = someStack(random, round % 150 == 0);
            // This is a few times as often as published puzzles have an empty outer row.
            for (Board& board : stack.boards)
                board = random.oneIn(25) ? withoutRow(board, random.oneIn(2) ? 0 : 8) : board;
            const QByteArray bytes = stack.bytes();
            const QList<io::Record> records = readAll(bytes);
            const bool isRead = std::ranges::equal(records, stack.boards, {}, &io::Record::board);
            read += static_cast<int>(isRead);
            sure += static_cast<int>(isRead && std::ranges::none_of(records, isUnsure));
            for (const io::Record& record : records)
                QVERIFY2(isRightOrInDoubt(record, stack.boards), bytes);
        }
        qInfo("read %d%%, sure %d%%", 100 * read / rounds, 100 * sure / rounds);
        QVERIFY(100 * read >= 97 * rounds && 100 * sure >= 93 * rounds);
    }

    void afterALostRowEachWrongBoardIsInDoubt()
    {
        Random random(32);
        for (int round = 0; round < 3000; ++round) {
            const Stack stack = someStack(random, round % 150 == 0);
            const QByteArray bytes =
                stack.bytes(random.below(static_cast<int>(stack.boards.size())), random.below(9));
            const QList<io::Record> records = readAll(bytes);
            // The damage cannot be seen if the file is, byte for byte, a sound stack of the boards that were
            // read.
            Stack other = stack;
            other.top = 0;
            other.boards.clear();
            std::ranges::transform(records, std::back_inserter(other.boards), &io::Record::board);
            bool leavesNoTrace = false;
            for (other.gap = 0; other.gap < 3; ++other.gap)
                leavesNoTrace = leavesNoTrace || other.bytes() == bytes;
            QVERIFY2(leavesNoTrace || std::ranges::any_of(records, isUnsure), bytes);
            for (const io::Record& record : records)
                QVERIFY2(leavesNoTrace || isRightOrInDoubt(record, stack.boards), bytes);
        }
    }

    void regularSpacingSettlesAnEdgeAndABoardThatBreaksItIsRefused()
    {
        Stack stack{.boards = {exampleA(), withoutRow(exampleB(), 0), exampleA(), exampleB()}, .gap = 1};
        const QList<io::Record> records = readAll(stack.bytes());
        QVERIFY(std::ranges::equal(records, stack.boards, {}, &io::Record::board)
                && std::ranges::none_of(records, isUnsure));
        stack.boards[1] = exampleB();
        QCOMPARE(readAll(stack.bytes(3, 4)).last().error.value_or(io::Diagnostic()).cause,
                 io::Cause::OutOfStep);
    }

    void theLengthOfAStackDoesNotChangeHowItIsRead()
    {
        Random random(34);
        for (int layout = 0; layout < 12; ++layout) {
            Stack stack{QList<Board>(300), layout % 2, 0, layout / 2 % 3, layout >= 6};
            for (qsizetype index = 0; Board & board : stack.boards) {
                board = layout % 3 == 0 ? random.solved() : random.disguise(exampleA());
                // Under a blank row and with no gaps, an empty outer row would allow two readings.
                if (++index % 11 == 0 && layout != 1)
                    board = withoutRow(board, random.pick(std::array{0, 4, 8}));
            }
            for (const qsizetype count : {300, 112, 111, 90}) {
                stack.boards.resize(count);
                const QList<io::Record> records = readAll(stack.bytes());
                QVERIFY2(std::ranges::equal(records, stack.boards, {}, &io::Record::board)
                             && std::ranges::none_of(records, isUnsure),
                         qPrintable(QString("layout %1, %2 boards").arg(layout).arg(count)));
            }
        }
    }

    void aTenthRowDoesNotShiftTheBoards()
    {
        const QByteArray grid = linesOf(rowsOf(exampleA(), "0"), ",").toUtf8();
        for (const int count : {9, 10, 180}) {
            for (const QByteArray& board :
                 {QByteArray("1,2,3,4,5,6,7,8,9\n" + grid), QByteArray(grid + "0,0,0,0,0,0,0,0,0\n")})
                QCOMPARE(transcriptOf(board.repeated(count)), QString("\n$A").repeated(count).sliced(1));
            for (const io::Record& record :
                 readAll(grid.repeated(count).sliced(18) + QByteArray::number(count)))
                QVERIFY(isUnsure(record));
        }
    }

    void aNearlyEmptyNeighbourIsMentioned()
    {
        QString text = linesOf(rowsOf(exampleA(), ""), ",", "", QString(10, ','));
        QVERIFY(linesStartWith(transcriptOf(text.insert(text.indexOf('\n') - 3, '7').toUtf8()), "$A\n! 1:"));
    }

    void rowsOnOneLineStayInStep()
    {
        Random random(33);
        QList<Board> boards(130);
        std::ranges::generate(boards, [&] { return random.disguise(exampleA()); });
        QString text;
        for (const Board& board : std::as_const(boards))
            text += linesOf(rowsOf(board, "0"), ",", "[", "],").remove('\n');
        QVERIFY(std::ranges::equal(readAll(('[' + text.chopped(1) + ']').toUtf8()), boards, {},
                                   &io::Record::board));
    }

    void listsAndTablesLoseNothing()
    {
        QCOMPARE(transcriptOf(
                     ("B = [" + linesOf(rowsOf(exampleA(), "0"), ",").trimmed().replace('\n', "; ") + "];")
                         .toUtf8()),
                 "$A");
        const Board topless = withoutRow(exampleA(), 0);
        QCOMPARE(readAll(("[\n" + linesOf(rowsOf(topless, " "), "", "\"", "\",") + "]").toUtf8())[0].board,
                 topless);
        QVERIFY(linesStartWith(
            transcriptOf("pupil,answer\n#1,53..7\n#2," + QByteArray::fromStdString(exampleA().toLine())),
            "2:\n$A"));
    }
};

SUDOKU_TEST(EdgesTest)
#include "edges_test.moc"
