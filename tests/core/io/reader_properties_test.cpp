#include "tests/support/files.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"
#include "tests/support/trickle.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

QList<Board> someBoards(Random& random)
{
    QList<Board> boards(1 + random.below(3));
    std::ranges::generate(boards, [&] { return random.board(); });
    return boards;
}

QString summaryOf(const QList<Board>& boards)
{
    QStringList lines;
    for (const Board& board : boards)
        lines << QString::fromStdString(board.toLine());
    return lines.join('\n');
}

bool onlyErrorsOr(const QList<Board>& boards, const QList<io::Record>& records)
{
    return std::ranges::all_of(
        records, [&](const io::Record& record) { return record.error || boards.contains(record.board); });
}

qint64 fastRecordCount(const QByteArray& bytes, const io::ReadOptions& options)
{
    Trickle device(bytes, 500);
    io::Reader reader(device, options);
    while (reader.next()) {
    }
    return reader.source().fastRecordCount();
}

QByteArray damaged(QByteArray text, Random& random)
{
    for (int changes = random.below(3); changes > 0; --changes) {
        const QByteArray patch =
            random.pick(QByteArrayList{"", "\n", "\r", "x", ",", "5", "Title\n", "[", ",,,,,,,,\n"});
        text.replace(random.below(static_cast<int>(text.size())), random.pick(std::array{0, 1, 18}), patch);
    }
    return text;
}

} // namespace

class ReaderPropertiesTest : public QObject
{
    Q_OBJECT

private slots:
    void anyBoardInAnyLayoutReadsBackTheSame()
    {
        Random random(4);
        for (int round = 0; round < 3000; ++round) {
            const QList<Board> boards = someBoards(random);
            const QString text = spell(boards, random);
            const QString read = summary(readAll(encode(text, random)));
            QVERIFY2(read == summaryOf(boards), qUtf8Printable(read + '\n' + text));
        }
    }

    void boardsThatAreHardlyBegunReadBackTheSame()
    {
        Random random(9);
        for (int round = 0; round < 3000; ++round) {
            QList<Board> boards(1 + random.below(3));
            std::ranges::generate(boards, [&] { return random.doodle(); });
            const QString empty = random.pick(QStringList{".", "0", "-"});
            const QString separator = random.pick(QStringList{",", ";", "\t", " "});
            QString text;
            for (const Board& board : boards)
                text += linesOf(rowsOf(board, empty), separator) + '\n';
            const QString read = summary(readAll(text.toUtf8()));
            QVERIFY2(read == summaryOf(boards), qUtf8Printable(read + '\n' + text));
        }
    }

    void aFieldMoreOrLessNeverGivesAnotherBoardInSilence()
    {
        Random random(5);
        for (int round = 0; round < 4000; ++round) {
            const Board board = random.board();
            const QString separator = random.pick(QStringList{",", ";", "\t", " ", "|"});
            const QString empty = separator != " " && random.oneIn(2) ? "" : ".";
            Rows rows = rowsOf(board, empty);
            QStringList& row = rows[random.below(9)];
            if (random.oneIn(2))
                row.removeAt(random.below(9));
            else
                row.insert(random.below(10), random.pick(QStringList{"7", empty}));
            QString text =
                linesOf(rows, separator, random.oneIn(4) ? separator : "", random.oneIn(3) ? separator : "");
            if (random.oneIn(4))
                text.prepend(random.pick(QStringList{"1\n", "Title\n", "9 9\n"}));
            QVERIFY2(onlyErrorsOr({board}, readAll(text.toUtf8())), qUtf8Printable(text));
        }
    }

    void aMissingRowNeverJoinsTwoBoards()
    {
        Random random(6);
        for (int round = 0; round < 1500; ++round) {
            const QList<Board> boards = someBoards(random);
            const QString band = random.pick(QStringList{"", "\n", "------+------+------\n"});
            const QString between = random.pick(QStringList{"", "\n", "\n\n", "Next\n"});
            const int lost = random.below(9 * static_cast<int>(boards.size()));
            QString text;
            for (int index = 0; const Board& board : boards) {
                for (const QStringList& row : rowsOf(board, ".")) {
                    text += index++ == lost ? "" : row.join(' ') + '\n';
                    text += index % 9 == 0 ? between : (index % 3 == 0 ? band : "");
                }
            }
            const QList<io::Record> records = readAll(text.toUtf8());
            QVERIFY2(onlyErrorsOr(boards, records), qUtf8Printable(text));
            QVERIFY2(std::ranges::any_of(records,
                                         [](const io::Record& record) { return record.error.has_value(); }),
                     qUtf8Printable(text));
        }
    }

    void howTheInputIsCutMakesNoDifference()
    {
        Random random(7);
        for (int round = 0; round < 300; ++round) {
            const QString text =
                spell(someBoards(random), random).prepend("# padding\n" + QString(4000, '#') + '\n');
            const QByteArray bytes = damaged(encode(text, random), random);
            QVERIFY2(readAll(bytes, {}, 1 + random.below(40)) == readAll(bytes), qUtf8Printable(text));
        }
    }

    void theFastPathEqualsTheGeneralReader()
    {
        Random random(8);
        std::array<int, 4> roundsOf{};
        std::array<int, 4> fastRoundsOf{};
        for (int round = 0; round < 120; ++round) {
            const QString empty = random.pick(QStringList{".", "0"});
            const QString separator = random.pick(QStringList{",", " ", ";", "\t"});
            const int layout = random.below(4);
            QString text = random.pick(QStringList{"", "", "puzzle,solution\n", "Title\n"});
            for (int count = layout == 0 ? 130 : 40; count > 0; --count) {
                const Board board = random.board();
                const QString line = linesOf(rowsOf(board, empty), "").remove('\n');
                const QString solution = QString(line).replace(empty, "1");
                const QString lines = linesOf(rowsOf(board, empty), separator);
                text +=
                    QStringList{lines, lines + '\n', line + '\n', line + separator + solution + '\n'}[layout];
            }
            const QByteArray bytes =
                damaged(text.replace('\n', random.oneIn(2) ? "\n" : "\r\n").toUtf8(), random);
            QVERIFY2(readAll(bytes, {}, 500) == readAll(bytes, {.fastPath = false}), bytes.constData());
            QCOMPARE(fastRecordCount(bytes, {.fastPath = false}), 0);
            ++roundsOf[layout];
            fastRoundsOf[layout] += static_cast<int>(fastRecordCount(bytes, {}) > 0);
        }
        for (int layout = 0; layout < 4; ++layout)
            QVERIFY2(fastRoundsOf[layout] > roundsOf[layout] / 2, qPrintable(QString::number(layout)));
    }
};

SUDOKU_TEST(ReaderPropertiesTest)
#include "reader_properties_test.moc"
