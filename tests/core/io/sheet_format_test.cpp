#include "core/io/sheet_format.h"
#include "core/io/writer.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

struct Reading : io::SheetReading {
    bool isWhole = false;
};

Reading read(const QByteArray& text)
{
    const io::SheetsReading reading = io::readSheets(readAll(text), text);
    return reading.items.size() == 1 ? Reading{reading.items[0], reading.isWhole} : Reading();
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
    return state;
}

QString awkwardTitle(Random& random)
{
    const QStringList pieces{"Monday",     "\n",          "\r",
                             ",",          ",,,,,,,,",    " ",
                             "\t",         "\"",          ",\"",
                             "\\",         "n",           "u0041",
                             "#",          "[[1,2,3,",    "{",
                             "<table>",    "/*",          "1,2,3,4,5,6,7,8,9",
                             "# locked: ", "월요일",      "🙂",
                             QChar(0),     QChar(0x2028), QString::fromStdString(exampleA().toLine())};
    QString title;
    for (int count = random.below(5); count > 0; --count)
        title += random.pick(pieces);
    return title;
}

} // namespace

class SheetFormatTest : public QObject
{
    Q_OBJECT

private slots:
    void aSheetWithNoWorkIsTheBareCommaFormat()
    {
        QCOMPARE(io::toSheetFormat(exampleA()), io::toCommaFormat(exampleA()));
    }

    void anyListReadsBackTheSame()
    {
        Random random(17);
        for (int round = 0; round < 600; ++round) {
            QList<BoardState> items;
            QStringList titles;
            QByteArrayList parts;
            for (int count = 1 + random.below(6); count > 0; --count) {
                items << (random.oneIn(8) ? BoardState() : randomState(random));
                titles << awkwardTitle(random);
                parts << io::toSheetFormat(items.last(), titles.last());
            }
            const QByteArray text = parts.join('\n').replace('\n', random.oneIn(2) ? "\n" : "\r\n");
            const QList<io::Record> records = readAll(text);
            const io::SheetsReading reading = io::readSheets(records, text);
            QVERIFY2(records.size() == items.size() && reading.isWhole, text.constData());
            for (qsizetype index = 0; index < items.size(); ++index) {
                QCOMPARE(records[index].title, titles[index]);
                QVERIFY2(reading.items[index].state == items[index], text.constData());
            }
        }
    }

    void theGridWinsOverLinesThatNoLongerFit()
    {
        const QByteArray stored = contentOf(SOURCE_DIR "/tests/fixtures/sheet-1.csv");
        QCOMPARE(read(stored).state.clues, exampleA());
        QCOMPARE(read(stored).state.at({0, 3}).notes.size(), 2);
        QCOMPARE(io::toSheetFormat(read(stored).state), stored);

        const Reading edited = read(QByteArray(stored).replace("5,3,4,.", "1,3,4,6"));
        QVERIFY(edited.hasMisfits && !edited.isWhole);
        QCOMPARE(edited.state.clues, with(exampleA(), {0, 0}, 0));
        QCOMPARE(edited.state.at({0, 3}), CellContent{Digit(6)});
    }

    void aStoredListOpensWhole()
    {
        const QByteArray stored = contentOf(SOURCE_DIR "/tests/fixtures/sheets-1.csv");
        const io::SheetsReading reading = io::readSheets(readAll(stored), stored);
        QVERIFY(reading.isWhole && !reading.items[0].state.hasLocks());
        QCOMPARE(reading.items[1].state.clues, exampleA());
        QCOMPARE(readAll(stored)[1].title, "Monday,\nmorning");
    }

    void onlyTheCommaFormatAndNothingElseIsWhole()
    {
        const auto comma = [] { return io::toCommaFormat(exampleA()); };
        for (const QByteArray& text :
             {comma().replace('.', "").replace('\n', "\r\n"), comma().replace('.', " 0").chopped(1)})
            QVERIFY(read(text).isWhole);
        for (const QByteArray& text :
             {comma().prepend("Title\n"), comma().append("# notes: mine\n"),
              comma().append("# title: of nothing\n"), comma().prepend("# title: a\n# title: b\n"),
              comma().replace(',', ';')})
            QVERIFY(!read(text).isWhole && !read(text).hasMisfits);
    }
};

SUDOKU_TEST(SheetFormatTest)
#include "sheet_format_test.moc"
