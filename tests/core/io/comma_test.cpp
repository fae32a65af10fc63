#include "core/io/comma/writer.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/trickle.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

struct Reading {
    QList<io::Record> records;
    bool isCommaFormat = false;
    qint64 strictCount = 0;
};

Reading readStrictly(const QByteArray& text, qint64 chunk = 0)
{
    Trickle device(text, chunk);
    io::Reader reader(device, {.forEditor = true});
    Reading reading;
    while (const io::Record* record = reader.next())
        reading.records << *record;
    reading.isCommaFormat = reader.source().isCommaFormat();
    reading.strictCount = reader.source().strictRecordCount();
    return reading;
}

/// Only the strict reader knows that a first row of 1 to 9 is no header.
QList<io::Record> trusted(QList<io::Record> records)
{
    for (io::Record& record : records)
        record.warnings.removeIf(
            [](const io::Diagnostic& warning) { return warning.cause == io::Cause::HeaderAsRow; });
    return records;
}

QList<io::Record> readByGuessing(const QByteArray& text)
{
    return trusted(readAll(text, {.usesStrictReader = false, .forEditor = true}));
}

BoardState randomState(Random& random)
{
    const Board board = random.oneIn(2) ? random.board() : random.doodle();
    BoardState state = random.oneIn(2) ? BoardState::locked(board) : BoardState(board);
    for (int count = random.oneIn(3) ? 0 : random.below(30); count > 0; --count) {
        const Cell cell = random.cell();
        DigitSet notes = state.at(cell).notes;
        notes.insert(random.pick(allDigits));
        state.set(cell, random.oneIn(3) ? std::optional(Digit(5)) : std::nullopt, notes);
    }
    for (int count = random.oneIn(4) ? random.below(4) : 0; count > 0; --count)
        state.doubts[random.cell().index()] = CellDoubt();
    state.isAllDoubtful = random.oneIn(8);
    return state;
}

QString awkwardTitle(Random& random)
{
    const QStringList pieces{"Monday",
                             "\n",
                             "\r",
                             ",",
                             ",,,,,,,,",
                             " ",
                             "\t",
                             "\"",
                             ",\"",
                             "\\",
                             "n",
                             "u0041",
                             "#",
                             "[[1,2,3,",
                             "{",
                             "<table>",
                             "/*",
                             "1,2,3,4,5,6,7,8,9",
                             "# locked: ",
                             "월요일",
                             "🙂",
                             QChar(0xD83D),
                             QChar(0xDC80),
                             QChar(0xFEFF),
                             "Mustard",
                             QString(190, 'x'),
                             QChar(0),
                             QChar(0x2028),
                             QString::fromStdString(exampleA().toLine())};
    QString title;
    for (int count = random.below(5); count > 0; --count)
        title += random.pick(pieces);
    return title;
}

struct SavedList {
    QList<BoardState> states;
    QStringList titles;
    QByteArray text;

    explicit SavedList(Random& random)
    {
        QByteArrayList parts;
        for (int count = 1 + random.below(random.oneIn(20) ? 60 : 6); count > 0; --count) {
            states << (random.oneIn(8) ? BoardState() : randomState(random));
            titles << awkwardTitle(random);
            parts << io::toCommaRecord(states.last(), titles.last());
        }
        text = parts.join('\n').replace('\n', random.oneIn(2) ? "\n" : "\r\n");
    }
};

} // namespace

class CommaTest : public QObject
{
    Q_OBJECT

private slots:
    void aBoardWithNoWorkIsTheBareCommaFormat()
    {
        QCOMPARE(io::toCommaRecord(exampleA()), io::toCommaFormat(exampleA()));
    }

    void whateverSaveWritesOpensTheSameInBothReaders()
    {
        Random random(17);
        for (int round = 0; round < 400; ++round) {
            const SavedList saved(random);
            const Reading reading = readStrictly(saved.text, random.oneIn(2) ? 0 : 1 + random.below(300));
            QVERIFY2(reading.isCommaFormat && reading.strictCount == saved.states.size(),
                     saved.text.constData());
            for (qsizetype index = 0; index < saved.states.size(); ++index) {
                QCOMPARE(reading.records[index].title, saved.titles[index]);
                QVERIFY2(reading.records[index].state() == saved.states[index], saved.text.constData());
            }
            QVERIFY2(reading.records == readByGuessing(saved.text), saved.text.constData());
        }
    }

    void theGuessingReaderTakesOverWhereTheFormatEnds()
    {
        const QByteArrayList strangers{"",
                                       "\n",
                                       "x",
                                       "7,",
                                       "\nWeek 2\n",
                                       "\n\n1,2,3\n",
                                       "\n# a comment\n",
                                       QByteArray::fromStdString('\n' + exampleB().toLine() + '\n')};
        Random random(18);
        int handedOver = 0;
        for (int round = 0; round < 400; ++round) {
            QByteArray text = SavedList(random).text;
            text.replace(random.below(static_cast<int>(text.size())),
                         random.pick(std::array{0, 1, 18, 100'000}), random.pick(strangers));
            const Reading reading = readStrictly(text, random.oneIn(2) ? 0 : 1 + random.below(300));
            QVERIFY2(trusted(reading.records) == readByGuessing(text), text.constData());
            handedOver += static_cast<int>(reading.strictCount > 0 && !reading.isCommaFormat);
        }
        QVERIFY(handedOver > 100);
    }

    void doubtsAreKeptAlsoThroughASpreadsheet()
    {
        const QByteArray grid = io::toCommaFormat(exampleA());
        const BoardState state = readAll(QByteArray(grid).replace("5,3,.", "5,3,"))[0].state();
        QCOMPARE(io::toCommaRecord(state), grid + "# doubtful: r1c3\n");
        for (const char* line : {"# doubtful: r1c3;;;;;;;;\n", "\"# doubtful: r1c3\"\t\t\n"})
            QVERIFY(readAll(QByteArray(grid).replace(',', ';') + line)[0].state() == state);
        for (const char* line : {"# doubtful: all\n", "# doubtful: r1c3 and more\n"})
            QVERIFY(readAll(grid + line)[0].isAllDoubtful());
    }

    void textThatIsNotUtf8CostsNoBoard()
    {
        for (const char* text :
             {"\xB1\xE8,$A", "Micha\xB3 7\n$A", "\xC0\xCC\xB8\xA7,\xC6\xDB\xC1\xF1,name\n1,$A,\xB1\xE8"})
            QVERIFY2(linesStartWith(transcriptOf(text).replace(QRegularExpression("! \\d:1 "), ""),
                                    "$A\nsome text here is not UTF-8"),
                     text);
    }

    void noTitleMakesAFileLookLikeAnArchive()
    {
        for (int length = 235; length < 260; ++length) {
            const QString title = QString(length, 'w') + "Mustard  ";
            QCOMPARE(readAll(io::toCommaRecord(exampleA(), title))[0].title, title);
            QCOMPARE(readAll(title.toUtf8() + '\n' + io::toCommaFormat(exampleA()))[0].board, exampleA());
        }
    }

    void anEscapeInATitleMayHaveCapitals()
    {
        QCOMPARE(readAll("# title: \\u00E9\\u00e9\n" + io::toCommaFormat(exampleA()))[0].title, "éé");
    }

    void anOverlongTitleIsCutAndTheFileStaysOurs()
    {
        const Reading reading = readStrictly(io::toCommaRecord(exampleA(), QString(5000, '\1')));
        QVERIFY(reading.isCommaFormat);
        QCOMPARE(reading.records[0].title, QString(1000, '\1'));
    }

    void theGridWinsOverLinesThatNoLongerFit()
    {
        const QByteArray stored = contentOf(SOURCE_DIR "/tests/fixtures/sheet-1.csv");
        const BoardState state = readAll(stored)[0].state();
        QCOMPARE(state.clues, exampleA());
        QCOMPARE(state.at({0, 3}).notes.size(), 2);
        QCOMPARE(io::toCommaRecord(state), stored);

        const Reading edited = readStrictly(QByteArray(stored).replace("5,3,4,.", "1,3,4,6"));
        QVERIFY(!edited.isCommaFormat);
        QCOMPARE(edited.records[0].warnings.value(0).cause, io::Cause::Misfits);
        QCOMPARE(edited.records[0].clues, with(exampleA(), {0, 0}, 0));
        QCOMPARE(edited.records[0].state().at({0, 3}), CellContent{Digit(6)});
    }

    void aStoredListOpensWholeAlsoAfterASpreadsheetHasPaddedIt()
    {
        const QByteArray stored = contentOf(SOURCE_DIR "/tests/fixtures/sheets-1.csv");
        QByteArrayList padded = stored.split('\n');
        for (QByteArray& line : padded)
            line += line.startsWith('#') ? ",,,,,,,," : "";
        QVERIFY(readStrictly(stored).isCommaFormat);
        for (const QByteArray& text : {stored, padded.join('\n').replace(",.", ",")}) {
            const QList<io::Record> records = readAll(text);
            QCOMPARE(records[0].clues, Board());
            QCOMPARE(records[1].clues, exampleA());
            QCOMPARE(records[1].title, "Monday,\nmorning");
            QVERIFY(records[1].hasTitleLine);
        }
    }

    void onlyOurFormatAndNothingElseMayBeSavedOver()
    {
        const auto comma = [] { return io::toCommaFormat(exampleA()); };
        for (const QByteArray& text :
             {comma().replace('\n', "\r\n").chopped(2), comma().replace('.', '0').chopped(1),
              comma().prepend("\xEF\xBB\xBF").append("\n\n")})
            QVERIFY(readStrictly(text).isCommaFormat);
        for (const QByteArray& text :
             {comma().prepend("Title\n"), comma().append("# notes: mine\n"),
              comma().append("# title: of nothing\n"), comma().prepend("# title: a\n# title: b\n"),
              comma().replace(',', ';'), comma().replace('.', "")}) {
            QVERIFY(!readStrictly(text).isCommaFormat);
            QCOMPARE(transcriptOf(text), "$A");
        }
        QVERIFY(!readStrictly("\n").isCommaFormat);
    }
};

SUDOKU_TEST(CommaTest)
#include "comma_test.moc"
