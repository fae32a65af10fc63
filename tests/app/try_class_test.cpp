#include "tests/support/pupils.h"
#include "tests/support/suite.h"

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
            {{.answering = says("No duplicates found", "Duplicates found")},
             "--yes|No duplicates|--no|Duplicates"},
            {{.answering = says("Das Sudoku ist gültig", "Das Sudoku ist nicht gültig")},
             "--yes|ist gültig|--no|nicht"},
            {{.answering = says("유효합니다", "유효하지 않습니다")}, "--yes|유효합니다|--no|않습니다"},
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
        folder.write("half inverted.c",
                     CValidator{.answering = says("It is not a Sudoku", "It is a Sudoku")}.source());
        folder.write("status.c", CValidator{.answering = "puts(\"false\"); return !ok;"}.source());
        folder.write("constant.c", CValidator{.answering = says("false", "false")}.source());
        folder.write("no return.c",
                     CValidator{readsNumbers, "if (!ok) puts(\"no\"); puts(\"yes\");"}.source());
        const auto pupils = tryEach(folder);
        QCOMPARE(pupils.size(), 5);
        for (const QJsonObject& pupil : pupils)
            QCOMPARE(pupil["score"], 0);
        QVERIFY(pupils["inverted"]["feedback"].toString().contains("the wrong way round"));
        QVERIFY(pupils["no return"]["feedback"].toString().startsWith("It prints \"no\" and then \"yes\""));
        QCOMPARE(optionsOf(pupils["no return"]), "--input|spaces|--yes|yes|--no|no");
    }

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
        folder.write("Ed/old.c", CValidator{.compares = "row"}.source());
        folder.write("Ed/second.c", CValidator{}.source());
        folder.write("Flo.c",
                     CValidator{.answering = "for (;;) puts(\"again and again and again\");"}.source());
        const Run result = run(SUDOKU_TRY, {"--each", folder.path(), "--csv"});
        QCOMPARE(result.status, 1);
        const QString expected =
            "pupil,id,score,feedback\n"
            "\"'=Ann\",\"7\",100,\"Every answer is right\n"
            "\"Bob; touch x\",,67,\"It misses every duplicate that only a box reveals.\"\n"
            "\"Cy\",,0,\"It does not build: main.c:2:10: error:\n"
            "\"Di\",,,\"Not tried: there is no program\n"
            "\"Ed\",,100,\"Of several programs, the best is second.c.\n"
            "\"Flo\",,0,\"Right answers: 0 of 286. Flooded its output\n";
        QVERIFY2(linesStartWith(result.out, expected), result.out);
        QCOMPARE(contentOf(notes), "mine");
        QCOMPARE(QFileInfo(notes).dir().entryList(QDir::Files).size(), 2);
    }

    void aProgramThatHangsDoesNotKeepTheOthersFromTheirScores()
    {
        const Folder folder;
        folder.write("a.c", CValidator{.answering = "for (;;) {}"}.source());
        folder.write("b.c", CValidator{}.source());
        const auto pupils = tryEach(folder, {"--timeout", "0.7", "--input", "comma"});
        QCOMPARE(pupils["a"]["simplest"].toObject()["result"].toString(), "timeout");
        QCOMPARE(pupils["a"]["score"], 0);
        QCOMPARE(pupils["b"]["score"], 100);
    }

    void severalPathsMayBeFilesOrPupilsFolders()
    {
        const Folder folder;
        const QString broken = folder.write("ann.c", "}");
        folder.write("bob/main.c", "int helper(void);\nint main(void) { return helper(); }");
        folder.write("bob/helper.c", "#include <stdio.h>\nint helper(void) { return puts(\"true\") < 0; }");
        const Run result = run(SUDOKU_TRY, {"--each", broken, folder.filePath("bob")});
        QVERIFY2(linesStartWith(result.out, "  0  ann: It does not build\n  0  bob: It reads nothing\n"),
                 result.out);
    }

    void aMissingCompilerIsNoPupilsZero()
    {
        const Folder folder;
        folder.write("ann.c", CValidator{}.source());
        const Run result =
            run("env", {"PATH=" + folder.path(), SUDOKU_TRY, "--each", folder.path(), "--csv"});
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
        const Run plain = run(SUDOKU_TRY, {"--", program});
        QVERIFY(plain.out.startsWith("Score: 0 of 100.") && plain.out.contains("--detect")
                && plain.err.isEmpty());
        QCOMPARE(
            run(SUDOKU_TRY, {"--detect", "--", program}).out,
            "Score: 100 of 100.\nDetected: --input spaces --yes Valid --no \"Not valid\"\nEvery answer is right: 286 of 286.\n");
        QVERIFY(run(SUDOKU_TRY, {"--", program, program}).err.contains("--each"));
        QVERIFY(run(SUDOKU_TRY, {"--", source}).err.contains("--each"));
        QVERIFY(run(SUDOKU_TRY, {"--each", program}).out.startsWith("100  pupil-a: "));
    }
};

SUDOKU_TEST(TryClassTest)
#include "try_class_test.moc"
