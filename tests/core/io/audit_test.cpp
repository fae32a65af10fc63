#include "core/io/comma/writer.h"
#include "tests/support/files.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace sudoku;
using namespace sudoku::test;

namespace {

QString commaText(const Board& board = exampleA())
{
    return io::toCommaFormat(board);
}

QString listOf(const Board& board)
{
    return '[' + linesOf(rowsOf(board, "0"), ",", "[", "],").remove('\n').chopped(1) + ']';
}

void addTranscriptColumns()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
}

void addTranscript(const char* name, const QString& text, const QString& expected)
{
    QTest::newRow(name) << text << expected;
}

void compareTranscript()
{
    QFETCH(QString, text);
    QFETCH(QString, expected);
    const QString read = transcriptOf(text.toUtf8());
    QVERIFY2(linesStartWith(read, expected), qUtf8Printable(read.right(600)));
}

} // namespace

class AuditTest : public QObject
{
    Q_OBJECT

private slots:
    void damageIsRefused_data()
    {
        addTranscriptColumns();
        const QString blank = ",,,,,,,,\n";
        addTranscript("the last cell cut off", commaText(exampleB()).chopped(2), "9:1 line 9 has 8 values");
        addTranscript("a value lost before a separator",
                      commaText().replace("6,.,.,1,9,5,.,.,.", "6,.,1,9,5,.,.,.,"), "2:1 line 2 has 8");
        addTranscript("a row lost above padding", commaText().mid(18) + blank, "1:1 8 rows");
        addTranscript("a row lost between padding", blank + commaText().mid(18) + blank, "1:1 8 rows");
        addTranscript("the last of 81 values", commaText().replace('\n', ',').chopped(2), "1:1 80 values");
        addTranscript("a row of errors",
                      QString("#REF!,").repeated(9).chopped(1) + '\n' + commaText().remove('.').mid(12)
                          + blank,
                      "1:1 \"#REF!\" is neither");
        addTranscript("a row of words",
                      commaText().left(72) + QString("oops,").repeated(9).chopped(1) + '\n'
                          + commaText().mid(90),
                      "5:1 \"oops\" is neither");
        addTranscript("a Markdown header over eight rows",
                      "|1|2|3|4|5|6|7|8|9|\n|--|--|--|--|--|--|--|--|--|\n"
                          + linesOf(rowsOf(exampleA(), ".").mid(1), "|", "|", "|"),
                      "3:1 8 rows");
    }
    void damageIsRefused() { compareTranscript(); }

    void aGuessIsNamed_data()
    {
        addTranscriptColumns();
        addTranscript("a header", "0,1,2,3,4,5,6,7,8\n" + commaText().mid(18),
                      ".12345678\n! 1:1 this may be a header");
        addTranscript("an empty field", commaText().replace("4,.,.,8", "4,,.,8"), "$A\n! 5:3 an empty field");
        addTranscript("the only empty field is the last", commaText(solvedA()).chopped(2),
                      "534678912\n! 9:17 an empty field");
        addTranscript("candidates", commaText().replace(".", "12").replace(',', ' '),
                      "$A\n! 1:1 numbers of several digits");
        addTranscript("three values a line", commaText().replace(QRegularExpression("(.,.,.),"), "\\1\n"),
                      "$A\n! 1:1 the order");
        QString keyed;
        for (int index = 0; const QStringList& cells : rowsOf(exampleA(), "0"))
            keyed += QString(", \"k%1\": [%2]").arg(++index).arg(cells.join(','));
        addTranscript("keys that do not say rows", '{' + keyed.mid(2) + '}', "$A\n! 1:9 the order");
        addTranscript("keys that do", '{' + keyed.mid(2).replace('k', "row") + '}', "$A");
    }
    void aGuessIsNamed() { compareTranscript(); }

    void whatIsLeftOverIsSaid_data()
    {
        addTranscriptColumns();
        const QString a = commaText();
        addTranscript("a grid in an unknown layout", a + "\n" + linesOf(rowsOf(exampleB(), "empty"), " and "),
                      "$A\n! 11:1 something here");
        addTranscript("before the board", linesOf(rowsOf(exampleB(), "empty"), " and ") + '\n' + a,
                      "$A\n! 1:1 something here");
        addTranscript("a board in a comment", "$A\n# $B\n", "$A\n! 2:1 something here");
        addTranscript("a board in a block comment",
                      "/*\nint a[9][9] = " + listOf(exampleA()) + ";\n*/\nb = " + listOf(exampleB()),
                      "$B\n! 2:1 something here");
        addTranscript("a game in an XML comment",
                      "<!-- <game data='$A'/> -->\n<opensudoku><game data='$B'/></opensudoku>",
                      "$B\n! 1:1 something here");
        addTranscript("cells as objects",
                      "{\"a\": \"$A\", \"b\": [" + QString("{\"v\": 5}, ").repeated(30) + "{}]}",
                      "$A\n! 1:97 something here");
        addTranscript("a lone row", a + "\nSee also\n1,3,5,7,9,2,4\n", "$A\n! 12:1 this looks like a row");
        addTranscript("a list of the digits is no row",
                      "g = " + listOf(exampleA()) + "\nall = [1,2,3,4,5,6,7,8,9]\n", "$A");
        addTranscript("a solver's log is no board",
                      a + QString("1. Round: 1 - Mark given (Row: 1 - Column: 3 - Value: 5)\n").repeated(30),
                      "$A");
        addTranscript("nor is the board again", a + "# $A\n", "$A");
        addTranscript("nor are our own notes",
                      a + "# locked: $A\n" + QString("# notes r1c4: 2 4 6 8\n").repeated(9), "$A");
    }
    void whatIsLeftOverIsSaid() { compareTranscript(); }

    void everyRecordIsAccountedFor_data()
    {
        addTranscriptColumns();
        addTranscript("a broken first one", "name,board\nfirst,53..7\nsecond,$A\n",
                      "2:7 no board in field \"board\"\n$A");
        addTranscript("with no header", "1,53..7....6\n2,$A\n", "1:3 no board in field \"2\"\n$A");
        addTranscript("an empty first one", "id,board,rating\n1,,2\n2,$A,3\n", "2:3 no board\n$A");
        addTranscript("a cut first puzzle", "53..7,$S\n$A,$S\n", "1:1 no board\n$A");
        addTranscript("the only puzzle cut", "53..7,$S\n", "1:1 no board");
        addTranscript("an id with a hash", "#1,$A\n# 2,$B\n# a comment\n#3,\n", "$A\n$B\n4:4 no board");
        addTranscript("the solution first", "$S,$A\n$S,$B\n", "$A\n$B");
        addTranscript("a quoted line break",
                      "note,puzzle\n\"two\nlines\",$A\nx,\"" + commaText(exampleB()).trimmed() + "\"\n",
                      "$A\n$B");
        addTranscript("lists in a table", "id,p,s\n1," + listOf(exampleA()) + ',' + listOf(solvedA()) + '\n',
                      "$A");
        addTranscript("null first", R"([{"id": 1, "b": null}, {"id": 2, "b": "$A"}])",
                      "1:13 no board in field \"b\"\n$A");
        addTranscript("no field later", "[{\"id\": 1, \"b\": \"$A\"},\n{\"id\": 2}]",
                      "$A\n2:3 the record has no field \"b\"");
        addTranscript("null among boards", "[\"$A\",\nnull, \"$B\", \"oops\"]",
                      "$A\n2:1 \"null\" stands in a list\n$B\n2:93 \"oops\"");
        addTranscript("pairs", R"([["$B", "$S"], ["$A", "$S"]])", "$B\n$A");
        addTranscript("pairs of puzzles", R"([["$B", "$A"], ["$A", "$B"]])", "$B\n$A\n$A\n$B");
        addTranscript("a nested solution", R"({"answer": {"grid": "$S"}, "task": {"grid": "$B"}})", "$B");
        addTranscript("keyed boards", R"({"a": "$A", "b": "$B", "solution": "$S"})", "$A\n$B");
        addTranscript("many keyed boards", '{' + QString("\"k\": \"$A\", ").repeated(1500) + "\"z\": \"$B\"}",
                      QString("$A\n").repeated(1500) + "$B");
        addTranscript("many puzzles, then their solutions",
                      "{\"puzzles\": [" + QString("\"$A\", ").repeated(200) + "\"$B\"], \"solutions\": ["
                          + QString("\"$S\", ").repeated(200) + "\"$S\"]}",
                      QString("$A\n").repeated(200) + "$B");
        addTranscript("a game without data", "<opensudoku><game/>\n<game data='$A'/></opensudoku>",
                      "1:1 the record has no field \"data\"\n$A");
        addTranscript(
            "XML records",
            "<?xml version='1.0'?><all><game><id>1</id><puzzle/><solution>$S</solution></game>\n<game><puzzle>$A</puzzle><solution>$S</solution></game></all>",
            "1:1 the record has no field \"puzzle\"\n$A");
    }
    void everyRecordIsAccountedFor() { compareTranscript(); }

    void moreLayouts_data()
    {
        addTranscriptColumns();
        const QString bare = commaText().remove(',');
        QString numbered;
        QString labelled;
        QString boxed;
        QString game = "version: 1&#10;";
        for (int index = 1; const QStringList& cells : rowsOf(exampleA(), ".")) {
            numbered += QString("%1. %2\n").arg(index).arg(cells.join(""));
            labelled += QString("Row %1: %2\n").arg(index++).arg(cells.join(','));
            boxed += "| " + cells.mid(0, 3).join(' ') + " | " + cells.mid(3, 3).join(' ') + " | "
                     + cells.mid(6).join(' ') + " |\n";
            game += cells.join("|-|1|").replace('.', '0') + "|-|1|";
        }
        addTranscript("numbered rows", numbered, "$A");
        addTranscript("labelled rows", labelled, "$A");
        addTranscript("labels out of order", QString(numbered).replace("4. ", "7. "),
                      "1:1 line 1 has 10 values");
        addTranscript("boxes with spaces", boxed.replace('.', ' '), "$A");
        addTranscript("N/A", commaText().replace('.', "N/A"), "$A");
        addTranscript("HoDoKu",
                      ":0000:x:" + QString::fromStdString(exampleA().toLine()).replace('7', "+7") + ':'
                          + QString("147 ").repeated(30) + "::\n",
                      "$A");
        addTranscript("OpenSudoku's export",
                      "<opensudoku version='2'><folder name='a'><game data='" + game
                          + "'/></folder></opensudoku>",
                      "$A");
        addTranscript("a stray empty line in each of two",
                      QString(bare).insert(40, '\n') + '\n' + QString(bare).insert(10, '\n'), "$A\n$A");
        addTranscript("side by side", QString(bare).replace(QRegularExpression("(.+)"), "\\1  \\1"),
                      "$A\n$A");
        addTranscript("a bracket in a title", "Homework [\n" + commaText(), "$A");
        addTranscript("titles between very many", ("Next,,,,,,,,\n" + commaText()).repeated(250),
                      QString("$A\n").repeated(250).trimmed());
        addTranscript("bands, very many",
                      (QString(bare).insert(60, '\n').insert(30, '\n') + '\n').repeated(250),
                      QString("$A\n").repeated(250).trimmed());
        addTranscript("too many attributes",
                      "<?xml version='1.0'?><a" + QString(" b='1'").repeated(300) + "/>",
                      "1:1 an element has more attributes");
        addTranscript("a long string beside a board",
                      "{\"image\": \"" + QString(3 << 20, 'Q') + "\", \"b\": \"$A\"}", "$A");
    }
    void moreLayouts() { compareTranscript(); }
};

SUDOKU_TEST(AuditTest)
#include "audit_test.moc"
