#include "tests/support/pupils.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QStandardPaths>
#include <QTest>

using namespace sudoku;
using namespace sudoku::test;

namespace {

const QByteArray readsNumbers = "if (fscanf(in, \"%d\", &b[n]) != 1 || b[n] > 10) return 3;";

QByteArray says(const QByteArray& yes, const QByteArray& no)
{
    return "puts(ok ? \"" + yes + "\" : \"" + no + "\");";
}

QString optionsOf(const QJsonObject& pupil)
{
    return pupil["options"].toVariant().toStringList().join('|');
}

} // namespace

class TryClassTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("cc").isEmpty())
            QSKIP("There is no C compiler.");
    }

    void eachWayOfReadingAndAnsweringIsDetected()
    {
        const QByteArray file = "argc > 1 ? fopen(argv[1], \"r\") : 0";
        const QList<std::pair<CValidator, QString>> ways{
            {{}, ""},
            {{readsNumbers, says("1", "0")}, "--input|spaces|--yes|1|--no|0"},
            {{"b[n] = getc(in) - '0'; if (n % 9 == 8) getc(in);", says("YES", "NO")},
             "--input|digits|--yes|YES|--no|NO"},
            {{"b[n] = getc(in); b[n] = b[n] == '.' ? 0 : b[n];", "return !ok;"}, "--input|line|--status"},
            {{readsNumbers, says("It is a valid board", "It is not a valid board"), file},
             "--input|spaces|--file|--yes|valid|--no|not a valid"},
            {{.answering = "printf(\"Is it valid (true/false)? \");" + says("True", "False")}, ""},
            {{.answering = says("유효합니다", "유효하지 않습니다")},
             "--yes|유효합니다|--no|유효하지 않습니다"},
            {{.answering = says("Plansza jest poprawna", "Plansza nie jest poprawna")},
             "--yes|poprawna|--no|nie jest poprawna"},
        };
        const Folder folder;
        for (int number = 0; const auto& way : ways)
            folder.write(QString("%1.c").arg(number++), way.first.source());
        const auto pupils = tryEach(folder);
        for (int number = 0; const auto& way : ways) {
            const QJsonObject pupil = pupils[QString::number(number++)];
            QCOMPARE(optionsOf(pupil), way.second);
            QCOMPARE(pupil["score"].toInt(), 100);
        }
    }

    void detectionNeverExcusesAWrongAnswer()
    {
        const Folder folder;
        folder.write("inverted.c", CValidator{readsNumbers, says("Invalid", "Valid")}.source());
        const auto pupils = tryEach(folder);
        QCOMPARE(pupils["inverted"]["score"], 0);
        QVERIFY(pupils["inverted"]["feedback"].toString().contains("the wrong way round"));
    }

    void whatCannotBeMeasuredGetsNoScoreButItsReason()
    {
        const QList<std::pair<QByteArray, QString>> programs{
            {CValidator{.answering = says("No duplicates found", "Duplicates found")}.source(),
             "--yes and --no"},
            {CValidator{.answering = says("It is not a Sudoku", "It is a Sudoku")}.source(),
             "--yes and --no"},
            {CValidator{.answering = says("Duplicates: no", "Duplicates: yes")}.source(), "--yes and --no"},
            {CValidator{.answering = R"(printf("%d errors found\n", !ok);)"}.source(), "--yes and --no"},
            {CValidator{.answering = R"(puts("true"); return !ok;)"}.source(), "the same answer"},
            {CValidator{readsNumbers, R"(if (!ok) puts("no"); puts("yes");)"}.source(),
             "Is a return missing?"},
            {CValidator{.answering = says("Valid", "Invalid") + R"(puts("Good bye");)"}.source(),
             "--yes and --no"},
            {CValidator{.answering = R"(printf("It is valid\nflag: %d\n", ok);)"}.source(), "--yes and --no"},
            {CValidator{.answering = says("Any clashes? no", "Any clashes? yes")}.source(), "--yes and --no"},
            {CValidator{"b[n] = getc(in); b[n] = b[n] == '.' ? 0 : b[n]; if (n % 9 == 8) getc(in);"}.source(),
             "--input"},
            {CValidator{.answering = says("false", "false")}.source(), "the same answer"},
            {CValidator{.answering =
                            "for (int n = 0; n < 81; n++) if (!b[n]) ok = 0;" + says("true", "false")}
                 .source(),
             "--solved"},
            {CValidator{.answering = says("true", "false") + R"(while (getchar() != 'n') puts("Again?");)"}
                 .source(),
             "does not end"},
            {CValidator{.stream = R"(fopen("sudoku.txt", "r"))"}.source(), "sudoku.txt"},
            {"#include <conio.h>\n" + CValidator{}.source(), "Visual Studio"},
            {CValidator{R"(scanf_s("%d", &b[n]);)"}.source(), "Visual Studio"},
        };
        const Folder folder;
        for (int number = 0; const auto& program : programs)
            folder.write(QString("%1.c").arg(number++), program.first);
        const auto pupils = tryEach(folder);
        for (int number = 0; const auto& program : programs) {
            const QJsonObject pupil = pupils[QString::number(number++)];
            const QString feedback = pupil["feedback"].toString();
            QVERIFY2(pupil["score"].isNull() && feedback.contains(program.second),
                     qPrintable(pupil["pupil"].toString() + feedback));
        }
    }

    void withStatusItDoesNotMatterWhatIsPrinted()
    {
        const Folder folder;
        folder.write("ann.c",
                     CValidator{.answering = says("Errors: no", "Errors: yes") + "return !ok;"}.source());
        QCOMPARE(tryEach(folder, {"--no-sandbox", "--status"})["ann"]["score"], 100);
    }

    void anExceptionOnARareBoardIsNotTakenForANo()
    {
        const QByteArray failsOnFives =
            R"(if (b[0] == 5 && b[1] == 5 && b[2] == 5) fputs("Traceback", stderr);)";
        const Folder folder;
        folder.write("ann.c", CValidator{.answering = failsOnFives + "return !ok;"}.source());
        const QJsonObject pupil = tryEach(folder)["ann"];
        QCOMPARE(optionsOf(pupil), "--status");
        QVERIFY(pupil["score"].isNull());
    }

    void aFunctionBesideAMainThatShowsItOffIsCalled()
    {
        const Folder folder;
        folder.write("ann.c", R"(#include <stdbool.h>
#include <stdio.h>
bool isValidSudoku(char** b, int rows, int* columns) {
    for (int p = 0; p < 81; p++)
        for (int q = 0; q < p; q++)
            if ((p / 9 == q / 9 || p % 9 == q % 9 || (p / 27 == q / 27 && p % 9 / 3 == q % 9 / 3))
                && b[p / 9][p % 9] != '.' && b[p / 9][p % 9] == b[q / 9][q % 9]) return false;
    return true;
}
int main(void) { puts("true"); })");
        QCOMPARE(tryEach(folder)["ann"]["score"], 100);
    }

#ifdef SUDOKU_HAS_ZIP
    void aClassZipMayHoldAPupilsZipAndMoodlesFlatFiles()
    {
        const QByteArray validator = CValidator{.answering = "say(ok);"}.source();
        const Folder folder;
        const QString path = folder.write(
            "class.zip", zipOf({{"Ann Lee_7_assignsubmission_file_main.c", "void say(int);\n" + validator},
                                {"Ann Lee_7_assignsubmission_file_say.c",
                                 "#include <stdio.h>\nvoid say(int ok) {" + says("true", "false") + '}'},
                                {"Bob Ray_8_assignsubmission_file_work.zip",
                                 zipOf({{"work/a.c", CValidator{}.source()}})}}));
        const Run result = runTry({"--each", path});
        QVERIFY2(linesStartWith(result.out, "100  Ann Lee: \n100  Bob Ray: \n"), result.out);
        QCOMPARE(result.status, 0);
    }
#endif

    void aClassGetsARowForEachPupilAndKeepsItsFiles()
    {
        const Folder folder;
        folder.write(
            "=Ann_7_assignsubmission_file_/-o.c",
            CValidator{.answering = "remove(\"notes.txt\"); remove(\"-o.c\");" + says("true", "false")}
                .source());
        const QString notes = folder.write("=Ann_7_assignsubmission_file_/notes.txt", "mine");
        folder.write("Bob; touch x.c", CValidator{.compares = "row || column"}.source());
        folder.write("Cy/src/main.c", "int main(void) {\n  return nothing;\n}\n");
        folder.write("Di.docx", "PK");
        folder.write("Ed/src/old.c", CValidator{.compares = "row"}.source());
        folder.write("Ed/second.c", CValidator{}.source());
        folder.write("Flo.c",
                     CValidator{.answering = "for (;;) puts(\"again and again and again\");"}.source());
        const Run result = runTry({"--each", folder.path(), "--csv"});
        QCOMPARE(result.status, 1);
        const QString expected =
            "pupil,id,score,feedback\n"
            "\"'=Ann\",\"7\",100,\"Every answer is right\n"
            "\"Bob; touch x\",,67,\"It misses every duplicate that only a box reveals.\"\n"
            "\"Cy\",,,\"It does not build: main.c:2:10: error:\n"
            "\"Di\",,,\"Not tried: there is no program\n"
            "\"Ed\",,,\"\n"
            "\"Flo\",,,\"It had to be ended\n";
        QVERIFY2(linesStartWith(result.out, expected), result.out);
        QVERIFY(result.err.contains("no score: 4 of 6"));
        QCOMPARE(contentOf(notes), "mine");
        QCOMPARE(QFileInfo(notes).dir().entryList(QDir::Files).size(), 2);
    }

    void aProgramThatHangsDoesNotKeepTheOthersFromTheirScores()
    {
        const Folder folder;
        folder.write("a.c", CValidator{.answering = "for (;;) {}"}.source());
        folder.write("b.c", CValidator{}.source());
        const auto pupils = tryEach(folder, {"--timeout", "0.7", "--input", "comma", "--no-sandbox"});
        QCOMPARE(pupils["a"]["simplest"].toObject()["result"].toString(), "timeout");
        QVERIFY(pupils["a"]["score"].isNull());
        QCOMPARE(pupils["b"]["score"], 100);
    }

    void severalPathsMayBeFilesOrPupilsFolders()
    {
        const Folder folder;
        const QString broken = folder.write("ann.c", "}");
        folder.write("bob/main.c", "int helper(void);\nint main(void) { return helper(); }");
        folder.write("bob/helper.c", "#include <stdio.h>\nint helper(void) { return puts(\"true\") < 0; }");
        const Run result = runTry({"--each", broken, folder.filePath("bob")});
        QVERIFY2(linesStartWith(result.out, "  -  ann: It does not build\n  -  bob: It reads nothing\n"),
                 result.out);
    }

    void aMissingCompilerIsNoPupilsZero()
    {
        const Folder folder;
        folder.write("ann.c", CValidator{}.source());
        const Run result = run(
            "env", {"PATH=" + folder.path(), SUDOKU_TRY, "--no-sandbox", "--each", folder.path(), "--csv"});
        QCOMPARE(result.status, 2);
        QVERIFY(result.out.contains("\"ann\",,,\"Not tried") && result.err.contains("cc is not installed"));
    }

    void aSingleTrialPointsToEachAndToDetect()
    {
        const Folder folder;
        const QString source =
            folder.write("a.c", CValidator{readsNumbers, says("Valid", "Not valid")}.source());
        const QString program = folder.filePath("pupil-a");
        QCOMPARE(run("cc", {"-o", program, source}).status, 0);
        const Run plain = runTry({"--", program});
        QVERIFY(plain.out.startsWith("No score.") && plain.out.contains("--detect") && plain.err.isEmpty());
        QCOMPARE(
            runTry({"--detect", "--", program}).out,
            "Score: 100 of 100.\nDetected: --input spaces --yes Valid --no \"Not valid\"\nEvery answer is right: 286 of 286.\n");
        QVERIFY(runTry({"--", program, program}).err.contains("--each"));
        QVERIFY(runTry({"--", source}).err.contains("--each"));
        QVERIFY(runTry({"--each", program}).out.startsWith("100  pupil-a: "));
    }
};

SUDOKU_TEST(TryClassTest)
#include "try_class_test.moc"
