#include "core/io/sheet_format.h"
#include "core/io/writer.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

io::SheetReading read(const QByteArray& text)
{
    const QList<io::Record> records = readAll(text);
    return records.size() == 1 && !records[0].error ? io::readSheet(records[0].board, text)
                                                    : io::SheetReading();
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

    void anySheetReadsBackTheSame()
    {
        Random random(17);
        for (int round = 0; round < 200; ++round) {
            Sheet sheet = random.oneIn(2) ? Sheet::locked(random.board()) : Sheet(random.board());
            for (int count = random.below(30); count > 0; --count) {
                const Cell cell = random.cell();
                DigitSet notes = sheet.at(cell).notes;
                notes.insert(random.pick(allDigits));
                sheet.set(cell, random.oneIn(3) ? std::optional(Digit(5)) : std::nullopt, notes);
            }
            const QByteArray text = io::toSheetFormat(sheet);
            QVERIFY(text.startsWith(io::toCommaFormat(sheet.board)));
            const io::SheetReading reading =
                read(QByteArray(text).replace('\n', random.oneIn(2) ? "\n" : "\r\n"));
            QVERIFY2(reading.sheet == sheet && reading.isWhole, text.constData());
        }
    }

    void theGridWinsOverLinesThatNoLongerFit()
    {
        const QByteArray stored = contentOf(SOURCE_DIR "/tests/fixtures/sheet-1.csv");
        QCOMPARE(read(stored).sheet.clues, exampleA());
        QCOMPARE(read(stored).sheet.at({0, 3}).notes.size(), 2);
        QCOMPARE(io::toSheetFormat(read(stored).sheet), stored);

        const io::SheetReading edited = read(QByteArray(stored).replace("5,3,4,.", "1,3,4,6"));
        QVERIFY(edited.hasMisfits && !edited.isWhole);
        QCOMPARE(edited.sheet.clues, with(exampleA(), {0, 0}, 0));
        QCOMPARE(edited.sheet.at({0, 3}), Sheet::Entry{Digit(6)});
    }

    void onlyTheCommaFormatAndNothingElseIsWhole()
    {
        const auto comma = [] { return io::toCommaFormat(exampleA()); };
        for (const QByteArray& text :
             {comma().replace('.', "").replace('\n', "\r\n"), comma().replace('.', " 0").chopped(1)})
            QVERIFY(read(text).isWhole);
        for (const QByteArray& text :
             {comma().prepend("Title\n"), comma().append("# notes: mine\n"), comma().replace(',', ';')})
            QVERIFY(!read(text).isWhole && !read(text).hasMisfits);
    }
};

QTEST_APPLESS_MAIN(SheetFormatTest)
#include "sheet_format_test.moc"
