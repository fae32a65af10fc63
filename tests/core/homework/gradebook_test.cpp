#include "core/homework/assignment_file.h"
#include "core/homework/gradebook.h"
#include "core/io/comma/writer.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Each pupil as NAME or NAME#ID, with a bar between them.
QString pupilsIn(const QStringList& paths, bool areTitles)
{
    QList<HandInPath> handIns;
    for (const QString& path : paths)
        handIns.append({path, areTitles});
    QStringList names;
    for (const Pupil& pupil : pupilsOf(handIns))
        names << pupil.name + (pupil.id.isEmpty() ? "" : '#' + pupil.id);
    return names.join('|');
}

/// The row of a pupil who handed in these boards for Example A, from its marks on.
QByteArray rowFor(const QList<io::Record>& records)
{
    QList<HandIn> handIns;
    for (const io::Record& record : records)
        handIns.append({{"ann.csv"}, record});
    return Gradebook::of(handIns, {SetPuzzle(exampleA())}).csv.split('\n')[1].mid(7).trimmed();
}

} // namespace

class GradebookTest : public QObject
{
    Q_OBJECT

private slots:
    void pupilsAreNamedAfterTheEntriesOfTheClass_data()
    {
        QTest::addColumn<QStringList>("paths");
        QTest::addColumn<bool>("areTitles");
        QTest::addColumn<QString>("pupils");
        const auto row = [](const QStringList& paths, const char* pupils, bool areTitles = false) {
            QTest::newRow(qPrintable(paths[0])) << paths << areTitles << pupils;
        };
        row({"ann.csv", "ann.JPG/grid 2", "bob/a.txt", "cy.sudoku"}, "ann|ann|bob|cy");
        row({"jan.kot/a.csv", "jan.lis/a.csv", "Ola.M.xlsx/Sheet1"}, "jan.kot|jan.lis|Ola.M");
        row({"class.zip/2b/ann.csv", "class.zip/2b/bob.zip/a.csv"}, "ann|bob");
        row({"2b/ann/a.csv", "2b/ann/b.csv"}, "ann|ann");
        row({"ann.pdf/page 1", "ann.pdf/page 2"}, "ann|ann");
        row({"Ann Lee_7_assignsubmission_file_/a.csv", "Ann Lee_7_assignsubmission_file_/b.csv"},
            "Ann Lee#7|Ann Lee#7");
        row({"A_B_7_assignsubmission_onlinetext_/onlinetext.html", "A_B_8_assignsubmission_file_a.csv"},
            "A_B#7|A_B#8");
        row({"Z\u0307ak.csv", "\u017Bak.png"}, "\u017Bak|\u017Bak");
        row({"jan.kot", "2b: Ann", "bob.csv: Board 2"}, "jan.kot|2b: Ann|bob", true);
    }

    void pupilsAreNamedAfterTheEntriesOfTheClass()
    {
        QFETCH(const QStringList, paths);
        QFETCH(const bool, areTitles);
        QTEST(pupilsIn(paths, areTitles), "pupils");
    }

    void keysCopiesAndEmptyPagesAreNoPuzzles()
    {
        const Board second = Random(1).disguise(exampleA());
        const AssignmentFile file = AssignmentFile::of(
            {io::Record::failed({io::Cause::NoGrid}), {solvedA()}, {exampleA()}, {}, {second}, {exampleA()}});
        QCOMPARE(file.objection, "");
        QCOMPARE(file.puzzles.size(), 2U);
        QCOMPARE(file.puzzles[1].clues, second);
        QCOMPARE(AssignmentFile::of({{solvedA()}}).puzzles.size(), 1U);
        QVERIFY(
            AssignmentFile::of({{second}, {exampleB()}}).objection.startsWith("Puzzle 2 has no solution"));
    }

    void theFullestAnswerCountsAndWhatIsUnsureIsNamed()
    {
        const io::Record draft{with(exampleA(), {0, 2}, 4)};
        QCOMPARE(rowFor({{exampleA()}}), "0,1,blank,,\"Nothing has been filled in.\"");
        QCOMPARE(rowFor({{exampleA()}, {solvedA()}, draft}), "1,1,right,,\"It solves the set puzzle.\"");
        QVERIFY(rowFor({{with(exampleA(), {0, 2}, 1)}, {solvedA()}})
                    .startsWith("1,1,right,\"answers that differ\""));
        QVERIFY(rowFor({{Random(1).solved()}, draft}).startsWith("0,1,unfinished,\"another puzzle\""));
        QVERIFY(rowFor({{Random(1).solved()}}).startsWith("0,1,other,\"another puzzle\""));
        QVERIFY(rowFor({{.board = solvedA(), .doubts = {{}}}}).startsWith("0,1,unsure,"));
        QVERIFY(rowFor({{.board = solvedA(), .warnings = {{io::Cause::LeftOver}}}})
                    .startsWith("1,1,right,\"warning: "));
        QVERIFY(rowFor({io::Record::failed({io::Cause::WordDocument})})
                    .startsWith("0,1,missing,\"unreadable: ann.csv"));
    }

    void theCommandPrintsOneRowForEachPupil()
    {
        const Folder folder;
        const Board second = Random(1).disguise(exampleA());
        const QString set = folder.write("set.txt", linesFor({exampleA(), second, solvedA()}));
        folder.write("class/=ann.txt", linesFor({solve(second).first, solvedA()}));
        QCOMPARE(check({"--against", set, "--gradebook", folder.filePath("class")}).status, 0);
        folder.write("class/bob/answer.csv", io::toCommaFormat(second));
        const Run book = check({"--against", set, "--gradebook", folder.filePath("class/")});
        QCOMPARE(
            book.out,
            "pupil,id,right,of,puzzle 1,puzzle 2,check,feedback\r\n"
            "\"'=ann\",,2,2,right,right,,\"Puzzle 1: It solves the set puzzle. Puzzle 2: It solves the set puzzle.\"\r\n"
            "\"bob\",,0,2,missing,blank,,\"Puzzle 2: Nothing has been filled in.\"\r\n");
        QCOMPARE(book.status, 1);
        QVERIFY(check({"--against", set, "--json"}, linesFor({second})).out.contains("\"puzzle\":2"));

        const QByteArray titled =
            io::toCommaRecord(solvedA(), "Łucja") + '\n' + io::toCommaRecord(second, "Łucja");
        const QByteArray fromOneFile = check({"--against", set, "--gradebook"}, titled).out;
        QVERIFY(fromOneFile.startsWith("\xEF\xBB\xBFpupil")
                && fromOneFile.contains("\"Łucja\",,1,2,right,blank"));
        QCOMPARE(check({"--gradebook", set}).status, 2);
    }
};

SUDOKU_TEST(GradebookTest)
#include "gradebook_test.moc"
