// Whatever happens to a file, the result is its true boards, an error or a doubt. A remark excuses no wrong
// board.

#include "tests/support/files.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QRegularExpression>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Puzzles, with an empty cell and a digit in every row and column: of others, a lost edge can leave no
/// trace.
QList<Board> somePuzzles(Random& random)
{
    QList<Board> boards(1 + random.below(3));
    std::ranges::generate(boards, [&] { return random.disguise(random.oneIn(3) ? exampleB() : exampleA()); });
    return boards;
}

struct Outcome {
    QList<Board> boards;
    bool hasMessage = false;
    QList<io::Record> records;

    /// Whether each sure board is one of `sound`, and no board was lost in silence.
    bool hidesNoWrongBoard(const QList<Board>& sound) const
    {
        return boards == sound || (hasMessage && std::ranges::all_of(records, [&](const io::Record& record) {
                                       return isRightOrInDoubt(record, sound);
                                   }));
    }
};

Outcome outcomeOf(const QByteArray& bytes)
{
    Outcome outcome{.records = readAll(bytes)};
    for (const io::Record& record : std::as_const(outcome.records)) {
        outcome.hasMessage = outcome.hasMessage || record.error || !record.warnings.isEmpty();
        if (!record.error)
            outcome.boards << record.board;
    }
    return outcome;
}

/// Grids with nothing between them, or an empty line between their bands too, in over a thousand rows.
QStringList longStackOf(const QList<Board>& boards, Random& random)
{
    const QString separator = random.pick(QStringList{",", ";", " ", ""});
    const QString empty = random.pick(QStringList{".", "0", separator == "," ? "" : "_"});
    const bool hasBands = random.oneIn(4);
    QStringList lines = random.pick(QList<QStringList>{
        {}, {}, {"Week 3"}, {QString("012345678").split("", Qt::SkipEmptyParts).join(separator)}});
    for (const Board& board : boards) {
        for (int index = 0; const QStringList& row : rowsOf(board, empty)) {
            lines << row.join(separator);
            if (++index % 3 == 0 && hasBands)
                lines << QString();
        }
    }
    return lines;
}

/// A line that holds cells of a board.
qsizetype someRowOf(const QStringList& lines, Random& random)
{
    static const QRegularExpression decoration(
        "Grid|Week|#|스도쿠|sep=|9x9|^3$|int b|np.array|new int\\[\\]\\[|\"id\"");
    static const QRegularExpression digit("[1-9]");
    QList<qsizetype> rows;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (lines[at].contains(digit) && (lines[at].size() > 80 || !lines[at].contains(decoration)))
            rows << at;
    }
    return random.pick(rows);
}

} // namespace

class DamageTest : public QObject
{
    Q_OBJECT

private slots:
    void undamagedItIsTheTrueBoardsAndNoMessage()
    {
        Random random(21);
        for (int round = 0; round < 1500; ++round) {
            const QList<Board> boards = somePuzzles(random);
            const QString text = spell(boards, random);
            const Outcome outcome = outcomeOf(encode(text, random));
            QVERIFY2(outcome.boards == boards && !outcome.hasMessage, qUtf8Printable(text));
        }
    }

    void aLongStackIsSureUntilItLosesARow()
    {
        Random random(26);
        for (int round = 0; round < 24; ++round) {
            QList<Board> boards(112 + random.below(230));
            std::ranges::generate(boards,
                                  [&] { return random.disguise(random.oneIn(9) ? exampleB() : exampleA()); });
            QStringList lines = longStackOf(boards, random);
            const Outcome whole = outcomeOf(lines.join('\n').toUtf8());
            QVERIFY2(whole.boards == boards && !whole.hasMessage, qUtf8Printable(lines.first(12).join('\n')));
            lines.removeAt(std::max<qsizetype>(1, someRowOf(lines, random)));
            const Outcome damaged = outcomeOf(lines.join('\n').toUtf8());
            QVERIFY2(damaged.hasMessage && damaged.hidesNoWrongBoard(boards),
                     qUtf8Printable(lines.first(12).join('\n')));
        }
    }

    void cutShort()
    {
        Random random(22);
        for (int round = 0; round < 3000; ++round) {
            const QList<Board> boards = somePuzzles(random);
            const QString whole = spell(boards, random);
            const QString text = whole.left(random.oneIn(2) ? random.below(static_cast<int>(whole.size()))
                                                            : whole.size() - 1 - random.below(6));
            const Outcome outcome = outcomeOf(text.toUtf8());
            // A cut between two boards leaves a sound file. So does one just after the last separator, if
            // empty cells have no mark.
            QList<Board> sound = boards.first(std::min(outcome.boards.size(), boards.size()));
            if (!sound.isEmpty() && outcome.boards.last() == with(sound.last(), {8, 8}, 0)
                && text.contains(QRegularExpression("[,;\t|，] *[,;\t|，]")))
                sound.last() = outcome.boards.last();
            QVERIFY2(outcome.hidesNoWrongBoard(sound), qUtf8Printable(text));
        }
    }

    void aRowOrAValueLost()
    {
        Random random(23);
        for (int round = 0; round < 3000; ++round) {
            const QList<Board> boards = somePuzzles(random);
            QStringList lines = spell(boards, random).split('\n');
            const qsizetype row = someRowOf(lines, random);
            // A line that is a whole board leaves no trace, and nor does a value whose separators stay.
            static const QRegularExpression value(
                R"("?[1-9](?:\.0+(?:e\+00)?)?"?(?: ?[,;\t|，] ?|[ \x{A0}]+)?)");
            const auto match = value.match(lines[row], lines[row].size() > 80 ? 6 : 0);
            if (lines[row].size() < 80 && random.oneIn(2))
                lines.removeAt(row);
            else if (match.hasMatch())
                lines[row].remove(match.capturedStart(), match.capturedLength());
            const QString text = lines.join('\n');
            const Outcome outcome = outcomeOf(text.toUtf8());
            const bool keptItsSeparators =
                match.capturedLength() > 0
                && match.capturedEnd() >= lines.value(row).size() + match.capturedLength() - 2
                && text.contains(QRegularExpression("[,;\t|，] *[,;\t|，]"));
            QVERIFY2(outcome.hidesNoWrongBoard(boards) || keptItsSeparators, qUtf8Printable(text));
        }
    }

    void anUnknownMarkForEmpty()
    {
        Random random(24);
        for (int round = 0; round < 1500; ++round) {
            const QList<Board> boards = somePuzzles(random);
            const QString mark = random.pick(
                QStringList{"o", "#", "--", "empty", "□", "@", "blank", "??", "()", "E", "~", "n.a."});
            const QString separator = random.pick(QStringList{",", ";", "\t", " ", " | ", ""});
            const int layout = random.below(4);
            const int odd = random.below(static_cast<int>(boards.size()));
            QString text;
            for (int index = 0; const Board& board : boards) {
                const Rows rows = rowsOf(board, index++ == odd ? mark : ".");
                const QString grid = linesOf(rows, separator);
                text += QStringList{grid + '\n', "Next\n" + grid,
                                    QString(grid).replace('\n', separator).chopped(separator.size()) + '\n',
                                    "[\n" + linesOf(rows, "\", \"", "[\"", "\"],") + "]\n"}[layout];
            }
            const Outcome outcome = outcomeOf(text.toUtf8());
            QVERIFY2(outcome.hidesNoWrongBoard(boards), qUtf8Printable(text));
        }
    }

#ifdef SUDOKU_HAS_ZIP
    void inAWorkbook()
    {
        Random random(25);
        for (int round = 0; round < 300; ++round) {
            const QList<Board> boards = somePuzzles(random);
            const bool losesRow = random.oneIn(2);
            const QString margin(random.below(3), ',');
            const QString title = random.oneIn(2) ? margin + "Puzzle\n" : "";
            const QString gap(1 + random.below(2), '\n');
            QString cells(random.below(3), '\n');
            for (const Board& board : boards) {
                Rows rows = rowsOf(board, "");
                if (losesRow && board == boards.last())
                    rows.removeAt(random.below(9));
                cells += title + linesOf(rows, ",", margin) + gap;
            }
            const Outcome outcome =
                outcomeOf(random.oneIn(2) ? xlsxOf({{.cells = cells}}) : odsOf({{.cells = cells}}));
            QVERIFY2(outcome.hasMessage == losesRow && outcome.hidesNoWrongBoard(boards),
                     qUtf8Printable(cells));
        }
    }
#endif
};

SUDOKU_TEST(DamageTest)
#include "damage_test.moc"
