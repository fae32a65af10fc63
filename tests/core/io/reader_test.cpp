#include "core/io/read_words.h"
#include "core/io/writer.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

QByteArray commaA()
{
    return io::toCommaFormat(exampleA());
}

} // namespace

class ReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void theCommaFormatIs162Bytes()
    {
        QCOMPARE(commaA().size(), 162);
        QCOMPARE(commaA(), contentOf(SOURCE_DIR "/resources/examples/example-a.csv"));
    }

    void writingThenReadingGivesTheSameBoard()
    {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            const Board board = random.board();
            QCOMPARE(readAll(io::toCommaFormat(board)), QList({io::Record{.board = board, .line = 1}}));
        }
    }

    void spellingChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("zeros") << commaA().replace('.', '0');
        QTest::newRow("empty fields") << commaA().replace('.', "");
        QTest::newRow("CRLF") << commaA().replace('\n', "\r\n");
        QTest::newRow("BOM") << commaA().prepend("\xEF\xBB\xBF");
        QTest::newRow("spaces round fields") << commaA().replace(',', " , ");
        QTest::newRow("no final newline") << commaA().chopped(1);
        QTest::newRow("spaces") << commaA().replace(',', ' ').replace('.', '0');
        QTest::newRow("tabs") << commaA().replace(',', '\t').replace('.', '0');
    }

    void spellingChangesNothing()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(readAll(text), QList({io::Record{.board = exampleA(), .line = 1}}));
    }

    void anErrorNamesItsPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "Line 1, column 1: the file is empty";
        QTest::newRow("eight rows") << commaA().chopped(18) << "Line 1, column 1: 8 rows, a board needs 9";
        QTest::newRow("short row") << commaA().remove(54, 2)
                                   << "Line 4, column 1: line 4 has 8 values, a row needs 9";
        QTest::newRow("letter") << commaA().replace("4,.,.,8", "4,.,.,B")
                                << "Line 5, column 7: \"B\" is neither a digit nor an empty cell";
        QTest::newRow("ten") << commaA().replace("5,3", "5,10")
                             << "Line 1, column 3: 10 is outside the range 1 to 9";
        QTest::newRow("control code") << commaA().replace("5,3", "5,\033c")
                                      << "Line 1, column 3: \"\uFFFDc\" is neither a digit nor an empty cell";
    }

    void anErrorNamesItsPlaceAndCause()
    {
        QFETCH(QByteArray, text);
        const QList<io::Record> records = readAll(text);
        QCOMPARE(records.size(), 1);
        QVERIFY(records[0].error);
        QTEST(io::ReadWords::placeAndCause(*records[0].error), "message");
    }
};

QTEST_APPLESS_MAIN(ReaderTest)
#include "reader_test.moc"
