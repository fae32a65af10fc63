#include "core/io/comma/writer.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <fstream>
#endif

using namespace sudoku;
using namespace sudoku::test;

namespace {

QByteArray comma(const Board& board)
{
    return io::toCommaFormat(board);
}

} // namespace

class CheckTest : public QObject
{
    Q_OBJECT

private slots:
    void printsTheAnswerAndExitsWithItsStatus_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("out");
        QTest::addColumn<QString>("err");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const QString& options, const QByteArray& input,
                            const QString& out, const QString& err,
                            int status) { QTest::newRow(name) << options << input << out << err << status; };

        const QByteArray a = comma(exampleA());
        const QByteArray b = comma(exampleB());
        const QByteArray ten = QByteArray(a).replace("5,3", "10,3");
        const QString range = "-:1:1: 10 is outside the range 1 to 9\n";
        row("A", "", a, "true\n", "", 0);
        row("B", "-", b, "false\n", "", 1);
        row("A is not solved", "--solved", a, "false\n", "", 1);
        row("solved", "--solved", comma(solvedA()), "true\n", "", 0);
        row("all fives", "--solved", comma(allFives()), "false\n", "", 1);
        row("explain", "--explain", b,
            "false\n  1 duplicate, 30 of 81 cells filled\n  Column 9 has two 3s, in rows 4 and 9\n", "", 1);
        row("to line", "--to line", b, QString::fromStdString(exampleB().toLine()) + '\n', "", 0);
        row("to comma", "--to comma", a + b, a + '\n' + b, "", 0);
        const QByteArray lost = QByteArray(a).replace("5,3,.", "5,3,");
        const QString doubt =
            "-:1:5: warning: an empty field was taken as an empty cell, though a value may have been lost\n";
        for (const char* question : {"", "--solved", "--solutions", "--method sum"})
            row(QByteArray("a doubt ") + question, question, lost, "unsure\n", doubt, 2);
        row("a duplicate among sure cells", "", QByteArray(b).replace("5,3,.", "5,3,"), "false\n", doubt, 1);
        row("a doubtful duplicate", "", b + "# doubtful: r9c9\n", "unsure\n",
            "-: warning: doubtful cells: r9c9\n", 2);
        row("a doubt is written", "--to comma", lost, a + "# doubtful: r1c3\n", doubt, 2);
        const QByteArray begun = "# title: Monday\n" + comma(with(exampleA(), {0, 2}, 1))
                                 + io::toCommaRecord(BoardState::locked(exampleA())).sliced(a.size())
                                 + "# notes r1c4: 2 6\n";
        row("titles, locks and notes are written", "--to comma", begun, begun, "", 0);
        row("entries are no clues", "--solutions", begun, "unique\n", "", 0);
        const Board misread = with(exampleA(), {0, 0}, 1);
        row("a duplicate among entries does not settle a doubtful clue", "--solutions",
            comma(with(misread, {0, 2}, 7)) + io::toCommaRecord(BoardState::locked(misread)).sliced(a.size())
                + "# doubtful: r1c1\n",
            "unsure\n", "-: warning: doubtful cells: r1c1\n", 2);
        row("the run goes on", "", a.chopped(18) + '\n' + b, "error\nfalse\n",
            "-:1:1: 8 rows, a board needs 9\n", 2);
        row("out of range breaks the rules", "", ten, "false\n", range, 1);
        row("out of range cannot be written", "--to line", ten, "error\n", range, 2);
        row("json", "--json", b,
            R"({"file":"-","board":1,"line":1,"cells":")" + QString::fromStdString(exampleB().toLine())
                + R"(","valid":false,"verdict":"conflict",)"
                  R"("conflicts":[{"unit":"column","index":9,"digit":3,"cells":[[4,9],[9,9]]}],"doubtful":[]})"
                  "\n",
            "", 1);
        row("method", "--method bitmask", b, "false\n", "", 1);
        row("the sum is wrong, and says so", "--method sum", comma(allFives()), "true\n",
            "-:1:1: warning: The answer is wrong: every sum is 45, and yet there are duplicates. Row 1 has nine 5s.\n",
            0);
        row("out of range to a method", "--method passes", ten, "error\n", range, 2);
        row("solutions", "--solutions", a + b + comma({}) + comma(trap()), "unique\nnone\nmultiple\nnone\n",
            "", 1);
        row("unique", "--solutions", a, "unique\n", "", 0);
        row("json error", "--json", ten,
            R"({"file":"-","board":1,"line":1,"error":"10 is outside the range 1 to 9"})"
            "\n",
            range, 2);
    }

    void printsTheAnswerAndExitsWithItsStatus()
    {
        QFETCH(QString, options);
        QFETCH(QByteArray, input);
        const Run result = check(options.split(' ', Qt::SkipEmptyParts), input);
        QTEST(QString(result.out), "out");
        QTEST(QString(result.err), "err");
        QTEST(result.status, "status");
    }

    void severalFilesAreNamedAndAMissingOneStopsNothing()
    {
        const Folder folder;
        const QString a = folder.write("a.csv", comma(exampleA()));
        const QString missing = folder.filePath("missing.csv");
        const Run result = check({missing, a});
        QCOMPARE(result.out, missing + ": error\n" + a + ": true\n");
        QCOMPARE(result.err, missing + ": cannot be read: No such file or directory\n");
        QCOMPARE(result.status, 2);
    }

    void aWarningGoesWithItsBoard()
    {
        const Run result =
            check({"--json"}, comma(exampleA()).replace("4,.,.,8", "4,,.,8") + '\n' + comma(exampleB()));
        const QByteArrayList lines = result.out.split('\n');
        QVERIFY(lines[0].contains("\"warnings\":[\"5:3: an empty field was taken"));
        QVERIFY(!lines[1].contains("warnings"));
        QVERIFY(result.err.startsWith("-:5:3: warning: an empty field"));
        QVERIFY(lines[0].contains(R"("valid":null,"verdict":"unsure","conflicts":[],"doubtful":[[5,2]])"));
        QCOMPARE(result.status, 2);
    }

    void aLostRowWithdrawsTheAnswersOfALongStack()
    {
        const Run result = check({}, comma(exampleA()).repeated(200).chopped(18));
        const qsizetype count = result.out.count("true");
        QCOMPARE(result.out, QByteArray("true\n").repeated(count) + "error\n");
        QVERIFY(result.err.endsWith("the " + QByteArray::number(count)
                                    + " boards before this place, from line 1 on, are withdrawn\n"));
        QCOMPARE(result.status, 2);
    }

#ifdef SUDOKU_HAS_ZIP
    void whatIsInsideAnArchiveIsNamed()
    {
        const Folder folder;
        const QByteArray workbook =
            xlsxOf({{"Sheet1", QString(comma(exampleA()).replace("6,.,.,1", "6,q,.,1"))}});
        const QString path = folder.write("class.zip", zipOf({{"pupil-1/answer.xlsx", workbook}}));
        const Run result = check({path});
        QCOMPARE(result.out, path + "/pupil-1/answer.xlsx/Sheet1: error\n");
        QVERIFY(result.err.startsWith(path.toUtf8() + "/pupil-1/answer.xlsx/Sheet1:2:2: \"q\" is neither"));
        QVERIFY(check({"--json"}, contentOf(path))
                    .out.startsWith(R"({"file":"-","part":"pupil-1/answer.xlsx/Sheet1",)"));
    }

    void aPupilWithAnEmptyFolderHasARowEvenIfTheZipIsPiped()
    {
        const Folder folder;
        const Run result = check({"--against", folder.write("set.csv", comma(exampleA())), "--gradebook"},
                                 zipOf({{"Ann/a.csv", comma(solvedA())}, {"Bob/", ""}}));
        QVERIFY2(result.out.contains(R"("Bob",,0,1,missing)"), result.out);
        QCOMPARE(result.status, 1);
    }
#endif

#ifdef Q_OS_LINUX
    void nothingInAFolderIsLeftOutInSilence()
    {
        const Folder folder;
        folder.write("class/pupil 10.csv", comma(exampleB()));
        folder.write("class/__MACOSX/junk", "");
        folder.write("class/.hidden", "");
        folder.write("elsewhere/a.csv", comma(exampleA()));
        std::ofstream(folder.filePath("class/").toStdString() + "pupil 2 Zo\xEB.csv")
            << comma(exampleA()).toStdString();
        QFile::link(folder.filePath("nowhere"), folder.filePath("class/broken"));
        QFile::link(folder.filePath("elsewhere"), folder.filePath("class/linked"));
        const Run result = check({folder.filePath("class")});
        QCOMPARE(QString(result.out).remove(folder.filePath("class/")),
                 "broken: error\nlinked: error\npupil 2 Zoë.csv: true\npupil 10.csv: false\n");
        QVERIFY(result.err.contains("a link to a folder"));
        QCOMPARE(result.status, 2);
        QCOMPARE(run("rm", {"-r", folder.filePath("class")}).status, 0); // Qt cannot remove that name
    }
#endif

    void aTraceHasALineForEveryCellRead()
    {
        const QByteArray out = check({"--method", "passes", "--trace"}, comma(exampleB())).out;
        QCOMPARE(out.count('\n'), 162 + 1);
        QVERIFY(out.endsWith("at row 4, column 9: a duplicate.\nfalse\n"));
        QVERIFY(check({"--method", "sort", "--json"}, comma(exampleA()))
                    .out.endsWith(",\"answer\":false,\"cells_read\":9}\n"));
    }

    void jsonHasTheSolutionOrTheRepairs()
    {
        const auto json = [](const Board& board) {
            return check({"--solutions", "--json"}, comma(board)).out;
        };
        QVERIFY(json(exampleA())
                    .contains("\"solutions\":\"unique\",\"solution\":\""
                              + QByteArray::fromStdString(solvedA().toLine()) + '"'));
        QVERIFY(json(exampleB())
                    .contains(R"("solutions":"none","repairs":[)"
                              "\""
                              + QByteArray::fromStdString(exampleA().toLine()) + "\",\""
                              + QByteArray::fromStdString(with(exampleA(), {8, 8}, 0).toLine()) + "\"]}"));
        const QByteArray repaired = QByteArray::fromStdString(exampleA().toLine());
        QVERIFY(json(with(with(exampleA(), {3, 4}, 0), {3, 5}, 6)).contains(repaired));
        QVERIFY(json(grid(exampleA().toLine().replace(9, 9, "6.195...."))).contains(repaired));
    }

    void wrongOptionsExitWithTwo()
    {
        for (const QStringList& options : {QStringList{"--nonsense"},
                                           {"--to", "xml"},
                                           {"--json", "--explain"},
                                           {"--to"},
                                           {"--trace"},
                                           {"--method", "guess"},
                                           {"--field", "0"}}) {
            const Run result = check(options, comma(exampleA()));
            QCOMPARE(result.status, 2);
            QCOMPARE(result.out, "");
            QVERIFY(result.err.contains("--help"));
        }
    }

    void answersAreMarkedAgainstThePuzzleInAFile()
    {
        const Folder folder;
        const QString puzzle = folder.write("set.csv", comma(exampleA()));
        QCOMPARE(check({"--against", puzzle}, comma(solvedA())).status, 0);
        const Run marks = check({"--against", puzzle},
                                comma(exampleA()) + '\n' + comma(exampleB()) + '\n' + comma(allFives()));
        QCOMPARE(marks.out, "blank\naltered\nother\n");
        QCOMPARE(marks.status, 1);
        QVERIFY(check({"--against", puzzle, "--json"}, comma(with(exampleB(), {0, 2}, 1)))
                    .out.endsWith(R"("mark":"altered","altered":[[9,9]],"wrong":[[1,3]],"puzzle":1})"
                                  "\n"));

        for (const QByteArray& unfit :
             {QByteArray(), comma(exampleB()), comma(exampleA()) + comma(exampleB()),
              comma(exampleA()).repeated(1001)}) {
            const Run refusal = check({"--against", folder.write("unfit", unfit)}, comma(solvedA()));
            QCOMPARE(refusal.status, 2);
            QVERIFY(refusal.out.isEmpty() && refusal.err.contains("unfit: "));
        }
    }

    void solutionsComeInOrderAndWithoutWaitingForMoreInput()
    {
        const std::array boards{exampleA(), exampleB(), Board()};
        const std::array answers{"unique\n", "none\n", "multiple\n"};
        Random random(3);
        QByteArray input;
        QByteArray expected;
        for (int count = 0; count < 3000; ++count) {
            const int kind = random.below(3);
            input += QByteArray::fromStdString(boards[kind].toLine() + '\n');
            expected += answers[kind];
        }
        QProcess program;
        program.start(SUDOKU_CHECK, {"--solutions"});
        program.write(input);
        QByteArray out;
        while (out.size() < expected.size() && program.waitForReadyRead(60'000))
            out += program.readAll();
        QCOMPARE(out, expected);
        program.closeWriteChannel();
        QVERIFY(program.waitForFinished());
    }

    void outputThatCannotBeWrittenExitsWithTwo()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("needs /dev/full");
        const Run result = run("sh", {"-c", "\"$0\" >/dev/full", SUDOKU_CHECK}, comma(exampleA()));
        QCOMPARE(result.status, 2);
        QVERIFY(result.err.contains("No space left"));
    }

    void helpAndVersionNeedNoDisplay()
    {
        qputenv("QT_QPA_PLATFORM", "none-such");
        for (const QString program : {SUDOKU_CHECK, SUDOKU_VALIDATOR}) {
            QVERIFY(run(program, {"--help"}).out.startsWith("Usage:"));
            const Run version = run(program, {"--version"});
            QVERIFY(version.out.startsWith("sudoku-"));
            QCOMPARE(version.status, 0);
        }
    }
};

SUDOKU_TEST(CheckTest)
#include "check_test.moc"
