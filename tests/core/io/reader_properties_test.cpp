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

qint64 strictRecordCount(const QByteArray& bytes, const io::ReadOptions& options)
{
    Trickle device(bytes, 500);
    io::Reader reader(device, options);
    while (reader.next()) {
    }
    return reader.source().strictRecordCount();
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

    void theStrictReaderEqualsTheGuessingOne()
    {
        // Each is a header, and the form of a record: G for a grid, P for a puzzle, S for its solution, N for
        // a number.
        const QList<std::pair<QString, QString>> layouts{
            {"", "G"},
            {"", "G\n"},
            {"# Made on a Monday\n40\n", "G\n"},
            {"", "P\n"},
            {"puzzle\n", "P\n"},
            {"49151\n", "P\n"},
            {"", "P S\n"},
            {"", "N;P;easy\n"},
            {"quizzes,solutions\n", "P,S\n"},
            {"id,puzzle,rating\n", "N,P,2.5\n"},
            {"id,puzzle,solution,clues,difficulty\n", "N,P,S,30,0.0\n"},
            {"\"\",\"solution\",\"grid\"\n", "\"N\",\"S\",\"P\"\n"}};
        constexpr int rounds = 12;
        Random random(8);
        for (const auto& [header, form] : layouts) {
            int strictRounds = 0;
            for (int round = 0; round < rounds; ++round) {
                const QString empty = random.pick(QStringList{".", "0"});
                const QString separator = random.pick(QStringList{",", " ", ";", "\t"});
                QString text = header;
                for (int count = form == "G" ? 230 : 40; count > 0; --count) {
                    const Rows rows =
                        rowsOf(random.disguise(random.oneIn(9) ? exampleB() : exampleA()), empty);
                    const QString line = linesOf(rows, "").remove('\n');
                    text += QString(form)
                                .replace('G', linesOf(rows, separator))
                                .replace('P', line)
                                .replace('S', QString(line).replace(empty, "1"))
                                .replace('N', QString::number(count));
                }
                // The strict reader takes a stack only if its first half is perfect.
                const QByteArray whole = text.replace('\n', random.oneIn(2) ? "\n" : "\r\n").toUtf8();
                const qsizetype intact = form == "G" ? whole.size() / 2 : 0;
                const QByteArray bytes = whole.first(intact) + damaged(whole.sliced(intact), random);
                const QList<io::Record> strict = readAll(bytes, {}, 500);
                const QList<io::Record> guessed = readAll(bytes, {.usesStrictReader = false});
                // They may have given different numbers of boards when they see that a stack is out of step.
                const auto withdraws = [](const io::Record& record) { return record.withdrawnCount() > 0; };
                QVERIFY2(strict == guessed
                             || (form == "G" && std::ranges::any_of(strict, withdraws)
                                 && std::ranges::any_of(guessed, withdraws)),
                         bytes.constData());
                QCOMPARE(summary(readAll(bytes, {.prompt = true}, 700)), summary(strict));
                QCOMPARE(strictRecordCount(bytes, {.usesStrictReader = false}), 0);
                strictRounds += static_cast<int>(strictRecordCount(bytes, {}) > 0);
            }
            QVERIFY2(strictRounds > rounds / 2, qPrintable(header + form));
        }
    }
};

SUDOKU_TEST(ReaderPropertiesTest)
#include "reader_properties_test.moc"
