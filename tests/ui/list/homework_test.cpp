// A teacher's whole job: from a worksheet, through a class's zip, to the gradebook.

#include "core/io/comma/writer.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "tests/support/workbooks.h"

#include <QClipboard>
#include <QComboBox>

using namespace sudoku;
using namespace sudoku::test;

namespace {

QString moodle(const QString& pupil, const QString& file)
{
    return pupil + "_assignsubmission_" + (file == "onlinetext.html" ? "onlinetext_/" : "file_/") + file;
}

Cell firstEmptyIn(const Board& puzzle)
{
    return *std::ranges::find_if(allCells, [&](Cell cell) { return !puzzle.at(cell); });
}

/// A photograph of a board on which one digit cannot be made out.
QByteArray smudged(const Board& board, Cell cell)
{
    QImage page = drawn(with(board, cell, 0));
    for (int step = 1; step <= 3; ++step)
        page = overlaid(page, drawn(with(Board(), cell, (board.values()[cell.index()] + 2 * step) % 9 + 1)));
    return bytesOf(page);
}

/// The first columns of each row, up to the last mark, and whether the teacher is to check it.
QStringList marksIn(const QByteArray& csv)
{
    QStringList rows;
    for (const QByteArray& line : csv.trimmed().split('\n').mid(1)) {
        const QByteArrayList fields = line.split(',');
        rows << QString(fields.first(8).join(' ')).remove('"') + (fields[8].isEmpty() ? "" : " !");
    }
    return rows;
}

} // namespace

class HomeworkTest : public QObject
{
    Q_OBJECT

private slots:
    void aWorksheetComesBackAsAGradebook()
    {
#if !defined(SUDOKU_HAS_PDF) || !defined(SUDOKU_HAS_ZIP) || !defined(SUDOKU_HAS_XML2)
        QSKIP("This build does not read PDFs, zips and web pages.");
#endif
        const Folder folder;
        WindowDriver user;
        const QString worksheet = folder.filePath("worksheet.pdf");
        user.willClickAndClose({"Export as PDF…"});
        user.willChooseFile(worksheet);
        user.willChooseFile(folder.filePath("key.pdf"));
        user.trigger("worksheets");
        const QList<io::Record> set = readAll(contentOf(worksheet));
        const QList<io::Record> key = readAll(contentOf(folder.filePath("key.pdf")));
        QVERIFY(set.size() == 4 && key.size() == 4);

        const auto comma = [&](int puzzle) { return io::toCommaFormat(key[puzzle].board); };
        const Cell open = firstEmptyIn(set[1].board);
        const int digit = key[1].board.values()[open.index()];
        const Board wrong = with(key[1].board, open, digit % 9 + 1);
        const QString zip = folder.write(
            "class.zip", zipOf({{moodle("=Ann_1", "all.txt"),
                                 linesFor({key[3].board, key[2].board, key[1].board, key[0].board})},
                                {moodle("=Ann_1", "worksheet.pdf"), contentOf(worksheet)},
                                {moodle("Bob_2", "a.xlsx"),
                                 xlsxOf({{"One", comma(0)}, {"Two", io::toCommaFormat(wrong)}})},
                                {moodle("Bob_2", "onlinetext.html"), htmlOf(comma(2))},
                                {moodle("Cy_3", "worksheet.pdf"), contentOf(worksheet)},
                                {moodle("Di_4", "answer.docx"), zipOf({{"word/document.xml", "<w/>"}})},
                                {moodle("Ed_5", "photo.png"), smudged(key[1].board, open)},
                                {moodle("Flo_6", "a.csv"), io::toCommaFormat(solvedA())}}));

        user.open({zip});
        user.willClick("A File…");
        user.willChooseFile(worksheet);
        user.press(Qt::Key_G, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("notice").contains("4 puzzles"), 200'000);
        user.part<QComboBox>("filter")->setCurrentText("Needs a look");
        QCOMPARE(user.columnOf(0), QStringList({"Di", "Ed", "Flo"}));
        const auto exported = [&](const QString& name) {
            user.willChooseFile(folder.filePath(name));
            user.clickButton("Gradebook…");
            return contentOf(folder.filePath(name));
        };
        QCOMPARE(exported("before.csv"), check({"--against", worksheet, "--gradebook", zip}).out);

        user.press(Qt::Key_F3);
        // The worksheet's puzzles are new each time, and some photographs have doubts besides the smudge.
        QList<Cell> settled;
        while (user.textOf("verdict").contains("press Enter to confirm") && settled.size() < cellCount) {
            settled << user.grid().cursorCell();
            if (settled.last() == open)
                user.type(QString::number(digit));
            else
                user.press(Qt::Key_Return);
        }
        QVERIFY(settled.contains(open));
        user.clickRow("boards", 0);
        QGuiApplication::clipboard()->setText(comma(0) + '\n' + comma(3));
        user.willClick("Add");
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(marksIn(exported("after.csv")),
                 QStringList({"'=Ann 1 4 4 right right right right", "Bob 2 2 4 right wrong right missing",
                              "Cy 3 0 4 blank blank blank blank", "Di 4 2 4 right missing missing right",
                              "Ed 5 1 4 missing right missing missing",
                              marksIn(contentOf(folder.filePath("before.csv")))[5]}));
        QVERIFY(marksIn(contentOf(folder.filePath("after.csv")))[5].contains(
            QRegularExpression("^Flo 6 0 4.* other.* !$")));
    }

    void aLikelyMisreadingIsOfferedWhileMarking()
    {
        WindowDriver user;
        BoardState read(with(solvedA(), {0, 2}, 9));
        read.doubts[2] = CellDoubt{Digit(4)};
        user.document().openItems(ui::listOf({solvedA(), "Ann"}) + ui::listOf({read, "Bob"})
                                  + ui::listOf({with(solvedA(), {0, 3}, 1), "Ann"}));
        user.session().setAssignment(Assignment{SetPuzzle(exampleA())});
        QCOMPARE(user.columnOf(1)[0], "⚠ Right, answers that differ");
        user.press(Qt::Key_F3);
        user.clickButton("Make it 4");
        QCOMPARE(user.columnOf(1)[1], "Right");
        QVERIFY(!user.part("slipList")->isVisible());
        user.trigger("nextBoard");
        user.click({0, 3});
        user.type("6");
        QCOMPARE(user.totals(), "In all: 3 · Right: 3");
    }
};

SUDOKU_TEST(HomeworkTest)
#include "homework_test.moc"
