#include "core/homework/assignment_file.h"
#include "core/homework/gradebook.h"
#include "core/io/comma/writer.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Each pupil as NAME or NAME#ID, with a bar between them. What follows "=" in a path is a title.
QString pupilsIn(const QStringList& paths)
{
    QList<HandIn> handIns;
    for (const QString& path : paths)
        handIns.append({.path = path.section('=', 0, 0).split('/', Qt::SkipEmptyParts),
                        .title = path.section('=', 1),
                        .isEmptyFolder = path.endsWith('/')});
    QStringList names;
    for (const std::optional<Owner>& owner : ownersOf(handIns, "/week/set.pdf"))
        names << (owner ? owner->pupil.name + (owner->pupil.id.isEmpty() ? "" : '#' + owner->pupil.id) : "-");
    return names.join('|');
}

/// The row of a pupil who handed in these boards for Example A, from its marks on.
QByteArray rowFor(const QList<io::Record>& records)
{
    QList<Answer> answers;
    for (const io::Record& record : records)
        answers.append({{{"ann", QString("v%1.txt").arg(answers.size() + 1)}}, record});
    answers.append({{{"bob.txt"}}, {solvedA()}});
    return Gradebook::of(answers, {{SetPuzzle(exampleA())}}).table.toCsv().split('\n')[1].mid(7).trimmed();
}

} // namespace

class GradebookTest : public QObject
{
    Q_OBJECT

private slots:
    void pupilsAreNamedAfterTheEntriesOfTheClass_data()
    {
        QTest::addColumn<QStringList>("paths");
        QTest::addColumn<QString>("pupils");
        const auto row = [](const QStringList& paths, const char* pupils) {
            QTest::newRow(qPrintable(paths[0])) << paths << pupils;
        };
        row({"ann.csv", "ann.JPG", "bob/a.txt", "cy.sdk", "di/"}, "ann|ann|bob|cy|di");
        row({"jan.kot/a.csv", "jan.lis/a.csv", "Ola.M.xlsx"}, "jan.kot|jan.lis|Ola.M");
        row({"class.zip/2b/ann.csv", "class.zip/2b/bob.zip/a.csv"}, "ann|bob");
        row({"home/class/ann/answer.csv", "home/class/bob/answer.csv"}, "ann|bob");
        row({"week/set.pdf", "week/2b.marking", "week/class/ann.csv", "week/class/bob/set.pdf"},
            "-|-|ann|bob");
        row({"all.zip/set.pdf", "all.zip/class/ann.csv", "all.zip/class/bob.csv"}, "-|ann|bob");
        row({"Cy.sdk", "Cy.txt"}, "Cy|Cy");
        row({"leeann_12_901_a.csv", "leeann_LATE_12_950_b_2.csv", "kotjan_34_902_a.csv"},
            "leeann#12|leeann#12|kotjan#34");
        row({"scan_2024_01_ann.png", "scan_2024_02_bob.png"}, "scan_2024_01_ann|scan_2024_02_bob");
        row({"Group A_assignsubmission_file_/a.csv", "Group B__assignsubmission_file_a.csv"},
            "Group A|Group B");
        row({"Ann Lee_7_assignsubmission_file_/a.csv", "Ann Lee_7_assignsubmission_file_/b.csv"},
            "Ann Lee#7|Ann Lee#7");
        row({"A_B_7_assignsubmission_onlinetext_/onlinetext.html", "A_B_8_assignsubmission_file_a.csv"},
            "A_B#7|A_B#8");
        row({"Z\u0307ak.csv", "\u017Bak.png"}, "\u017Bak|\u017Bak");
        row({"all.csv=3/A Ann", "all.csv=3/A Bob", "all.csv=jan.kot"}, "3/A Ann|3/A Bob|jan.kot");
    }

    void pupilsAreNamedAfterTheEntriesOfTheClass()
    {
        QFETCH(const QStringList, paths);
        QTEST(pupilsIn(paths), "pupils");
    }

    void keysCopiesAndEmptyPagesAreNoPuzzles()
    {
        const Board second = Random(1).disguise(exampleA());
        const AssignmentFile file = AssignmentFile::of(
            {io::Record::failed({io::Cause::NoGrid}), {solvedA()}, {exampleA()}, {}, {second}, {exampleA()}},
            {});
        QCOMPARE(file.objection, "");
        QCOMPARE(file.puzzles.size(), 2U);
        QCOMPARE(file.puzzles[1].clues, second);
        const auto objectionTo = [](const QList<io::Record>& records) {
            return AssignmentFile::of(records, {}).objection;
        };
        QVERIFY(objectionTo({{solvedA()}}).startsWith("The puzzle is full"));
        QVERIFY(objectionTo({io::Record()}).startsWith("The puzzle is empty"));
        QVERIFY(objectionTo({{.board = second, .doubts = {{}}}}).startsWith("The puzzle is in doubt"));
        QVERIFY(objectionTo({{second}, {exampleB()}}).contains("Find the duplicates"));
        QVERIFY(objectionTo({{second}, {trap()}}).startsWith("Puzzle 2 has no solution"));
    }

    void theFullestAnswerCountsAndWhatIsUnsureIsNamed()
    {
        const io::Record draft{with(exampleA(), {0, 2}, 4)};
        QCOMPARE(rowFor({{exampleA()}}), "0,1,blank,,\"Nothing has been filled in.\"");
        QCOMPARE(rowFor({{exampleA()}, {solvedA()}, draft}),
                 "1,1,right,\"answers to this puzzle: 3\",\"It solves the set puzzle.\"");
        QCOMPARE(rowFor({{with(solvedA(), {0, 2}, 1)}, {solvedA()}}),
                 "0,1,unsure,\"answers that differ: v1.txt, v2.txt\",");
        QVERIFY(
            rowFor({{Random(1).solved()}, draft}).startsWith("0,1,unfinished,\"another puzzle (v1.txt)\""));
        QVERIFY(rowFor({{Random(1).solved()}}).startsWith("0,1,other,\"another puzzle\""));
        QCOMPARE(rowFor({{.board = solvedA(), .doubts = {{}}}}), "0,1,unsure,\"doubtful cells: r1c1\",");
        QVERIFY(rowFor({{.board = solvedA(), .warnings = {{io::Cause::LeftOver}}}})
                    .startsWith("1,1,right,\"warning: "));
        QVERIFY(rowFor({io::Record::failed({io::Cause::WordDocument})})
                    .startsWith("0,1,missing,\"unreadable: v1.txt"));
    }

    void noTextStartsAFormulaWithAnySeparator()
    {
        const Table table{{"name"}, {{QString("x;=1+1; -2|@a =b")}, {QString("Ann - Bob, 3")}}};
        QCOMPARE(table.toCsv(), "name\r\n\"x;'=1+1; '-2|'@a '=b\"\r\n\"Ann - Bob, 3\"\r\n");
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
