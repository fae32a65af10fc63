// A teacher's whole job: from a worksheet, through a class's zip, to the gradebook.

#include "core/io/comma/writer.h"
#include "core/io/input/zip.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "tests/support/workbooks.h"
#include "ui/print/print_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>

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

bool isPrivate(const QString& folder)
{
    for (QDirIterator each(folder, QDir::AllEntries | QDir::NoDotDot, QDirIterator::Subdirectories);
         each.hasNext();) {
        if (each.nextFileInfo().permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther))
            return false;
    }
    return true;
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
        user.willHandle([](QDialog& dialog) {
            static_cast<ui::PrintDialog&>(dialog).setSeed(7);
            clickButtonIn(dialog, "Export as PDF…");
            dialog.reject();
        });
        user.willChooseFile(worksheet);
        user.willChooseFile(folder.filePath("key.pdf"));
        user.trigger("worksheets");
        const QList<io::Record> set = readAll(contentOf(worksheet));
        const QList<io::Record> key = readAll(contentOf(folder.filePath("key.pdf")));
        QVERIFY(set.size() == 4 && key.size() == 4);
        QVERIFY(std::ranges::none_of(set + key, &io::Record::hasDoubt));

        const auto comma = [&](int puzzle) { return io::toCommaFormat(key[puzzle].board); };
        const Cell open = firstEmptyIn(set[1].board);
        const int digit = key[1].board.values()[open.index()];
        const Board wrong = with(key[1].board, open, digit % 9 + 1);
        const QString zip = folder.write(
            "class.zip", zipOf({{moodle("=Ann_1", "all.txt"),
                                 linesFor({key[3].board, key[2].board, key[1].board, key[0].board})},
                                {moodle("=Ann_1", "worksheet.pdf"), contentOf(worksheet)},
                                {moodle("Bob_002", "a.xlsx"),
                                 xlsxOf({{"One", comma(0)}, {"Two", io::toCommaFormat(wrong)}})},
                                {moodle("Bob_002", "onlinetext.html"), htmlOf(comma(2))},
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
        QCOMPARE(user.grid().cursorCell(), open);
        user.type(QString::number(digit));
        QVERIFY(user.textOf("verdict").startsWith("Right"));
        QVERIFY(user.grid().currentIndex().data(Qt::AccessibleTextRole).toString().contains("corrected"));
        user.clickRow("boards", 0);
        QGuiApplication::clipboard()->setText(comma(0) + '\n' + comma(3));
        user.willClick("Add");
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(marksIn(exported("after.csv")),
                 QStringList({"'=Ann 1 4 4 right right right right", "Bob 002 2 4 right wrong right missing",
                              "Cy 3 0 4 blank blank blank blank", "Di 4 2 4 right missing missing right !",
                              "Ed 5 1 4 missing right missing missing !",
                              marksIn(contentOf(folder.filePath("before.csv")))[5]}));
        QVERIFY(marksIn(contentOf(folder.filePath("after.csv")))[5].contains(
            QRegularExpression("^Flo 6 0 4.* other.* !$")));
        const QByteArray gradebook = contentOf(folder.filePath("after.csv"));
        QVERIFY(gradebook.contains("corrected by the teacher: " + io::namesOf(CellSet::of(open)).toUtf8()));

        // After a crash, and on the next day without the hand-ins, all is as it was.
        user.part<QComboBox>("filter")->setCurrentIndex(0);
        const QStringList rows = user.columnOf(0) + user.columnOf(1);
        user.restart();
        QCOMPARE(exported("recovered.csv"), gradebook);
        QTRY_VERIFY(isPrivate(user.recoveryFolder()));
        user.willChooseFile(folder.filePath("week"));
        user.trigger("save");
        QVERIFY(QFile::remove(zip) && QFile::remove(worksheet));
        user.restart({folder.filePath("week.marking")});
        QCOMPARE(user.columnOf(0) + user.columnOf(1), rows);
        QCOMPARE(exported("reopened.csv"), gradebook);
        QVERIFY(std::ranges::any_of(user.document().items(),
                                    [](const auto& item) { return item->picture.hasGrid(); }));
        QVERIFY(check({folder.filePath("week.marking")}).err.contains("in the window"));

#if defined(SUDOKU_HAS_XLSXWRITER) && defined(SUDOKU_HAS_ZIP)
        user.willChooseFile(folder.filePath("gradebook"));
        user.press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QFile workbook(folder.filePath("gradebook.xlsx"));
        QVERIFY(workbook.open(QIODevice::ReadOnly));
        const io::Zip parts(workbook);
        const QByteArray texts =
            std::get<QByteArray>(parts.unpack(parts.find("xl/sharedStrings.xml").value()));
        QVERIFY(texts.contains("<t>002</t>") && texts.contains("<t>=Ann</t>"));
#endif
    }

    void enterOnTheLastDoubtGoesToTheNextPupil()
    {
        WindowDriver user;
        BoardState first(solvedA());
        first.doubts[2] = CellDoubt();
        BoardState second(solvedA());
        second.doubts[40] = CellDoubt();
        user.document().openItems(ui::listOf({first, "Ann"}) + ui::listOf({solvedA(), "Bob"})
                                  + ui::listOf({second, "Cy"}));
        user.session().setAssignment(AssignmentFile{{SetPuzzle(exampleA())}});
        QVERIFY(!user.part<QAction>("addBoard")->isVisible()
                && !user.part<QAction>("moveBoardUp")->isVisible());
        user.type("\n");
        QCOMPARE(user.document().currentItem().title, "Cy");
        QCOMPARE(user.grid().cursorCell(), Cell(4, 4));
        user.type("\n");
        QCOMPARE(user.totals(), "In all: 3 · Right: 3");
    }

    void namesakesAndAnswersThatDifferAreToldApart()
    {
        const Folder folder;
        folder.write(moodle("Ann_1", "v1.txt"), linesFor({with(solvedA(), {0, 2}, 1)}));
        folder.write(moodle("Ann_1", "v2.txt"), linesFor({solvedA()}));
        folder.write(moodle("Ann_2", "a.txt"), linesFor({solvedA()}));
        WindowDriver user;
        user.open({folder.path()});
        user.session().setAssignment(AssignmentFile{{SetPuzzle(exampleA())}});
        QCOMPARE(user.columnOf(0), QStringList({"Ann (1): v1.txt", "Ann (1): v2.txt", "Ann (2)"}));
        user.trigger("removeBoard");
        QCOMPARE(user.columnOf(0) + user.columnOf(1), QStringList({"Ann (1)", "Ann (2)", "Right", "Right"}));
    }

    void aBoardWithAShortRowOpensWithThatRowInDoubt()
    {
        const Folder folder;
        for (const char* row : {"4,.,.,8,.,3,.,.", "4,.,.,8,.,3,.,.,"}) {
            WindowDriver user;
            user.willClick("Open with That Row in Doubt");
            user.open(
                {folder.write("short.csv", io::toCommaFormat(exampleA()).replace("4,.,.,8,.,3,.,.,1", row))});
            QVERIFY(user.textOf("verdict").startsWith("Unsure\n9 doubtful cells"));
            user.type("4..8.3..1");
            QVERIFY(user.document().state() == BoardState(exampleA()));
        }
    }

    void aLikelyMisreadingIsOfferedWhileMarking()
    {
        WindowDriver user;
        BoardState read(with(solvedA(), {0, 2}, 9));
        read.doubts[2] = CellDoubt{Digit(4)};
        user.document().openItems(ui::listOf({solvedA(), "Ann"}) + ui::listOf({read, "Bob"})
                                  + ui::listOf({with(solvedA(), {0, 3}, 1), "Ann"}));
        user.session().setAssignment(AssignmentFile{{SetPuzzle(exampleA())}});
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
