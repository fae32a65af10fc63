#include "core/io/comma/writer.h"
#include "tests/support/files.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"
#include "tests/support/trickle.h"

#include <QRegularExpression>

using namespace sudoku;
using namespace sudoku::test;

namespace {

QString comma(const Board& board = exampleA())
{
    return io::toCommaFormat(board);
}

/// In a text or an expectation, $A, $B and $S stand for the examples and A's solution as 81 characters.
QString expanded(QString text)
{
    return text.replace("$A", exampleA().toLine().c_str())
        .replace("$B", exampleB().toLine().c_str())
        .replace("$S", solvedA().toLine().c_str());
}

void columns()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    QTest::addColumn<QString>("field");
}

void row(const char* name, const QString& text, const QString& expected, const QString& field = {})
{
    QTest::newRow(name) << expanded(text) << expanded(expected) << field;
}

/// Each line of the expectation is the start of that of a record.
void compare()
{
    QFETCH(QString, text);
    QFETCH(QString, expected);
    QFETCH(QString, field);
    const QString read = summary(readAll(text.toUtf8(), {field}));
    QVERIFY2(linesStartWith(read, expected), qUtf8Printable(read.right(1000)));
}

QString withRow(const QString& grid, int index, const QString& text)
{
    QStringList lines = grid.split('\n');
    lines[index] = text;
    return lines.join('\n');
}

QString lineWithEmptyRow(int index)
{
    return expanded("$A").replace(index * 9, 9, ".........");
}

QString valuesOf(const Board& board, const QString& separator)
{
    return linesOf(rowsOf(board, "0"), separator).trimmed().replace('\n', separator);
}

QString valuesOfA(const QString& separator)
{
    return valuesOf(exampleA(), separator);
}

QString listOfA()
{
    return '[' + linesOf(rowsOf(exampleA(), "0"), ",", "[", "],").remove('\n').chopped(1) + ']';
}

} // namespace

class ReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void writingThenReadingGivesTheSameBoard()
    {
        QCOMPARE(comma().size(), 162);
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            const Board board = random.board();
            QCOMPARE(readAll(io::toCommaFormat(board)), QList({io::Record{.board = board, .line = 1}}));
        }
    }

    void cells_data()
    {
        columns();
        row("several x", comma().replace('.', 'x'), "$A");
        row("several -1", comma().replace(".", "-1"), "$A");
        row("one x", comma(solvedA()).replace(0, 1, "X"), "1:1 \"X\" is neither");
        row("x beside dots", comma().replace("5,3", "x,x"), "1:1 \"x\" is neither");
        row("one -1", comma(solvedA()).replace(0, 1, "-1"), "1:1 -1 is outside the range");
        row("twelve", comma(solvedA()).replace(2, 1, "12"), "1:3 12 is outside the range");
        row("candidates", comma().replace(".", "129").replace(',', "  "), "$A");
        row("a letter outweighs a number", comma().replace("5,3", "10,B"), "1:4 \"B\" is neither");
        row("a fraction", comma().replace(0, 1, "5.5"), "1:1 \"5.5\" is neither");
        row("decimal commas", comma().replace(',', ';').replace('.', "0,0"), "$A");
        row("control code", comma().replace("5,3", "5,\033c"), "1:3 \"\uFFFDc\" is neither");
        row("starred box lines",
            linesOf(rowsOf(exampleA(), "."), " ")
                .replace(QRegularExpression("(\\S \\S \\S) (\\S \\S \\S) (\\S \\S \\S)"),
                         "* \\1 * \\2 * \\3 *"),
            "$A");
    }
    void cells() { compare(); }

    void rowsAndRuns_data()
    {
        columns();
        const QString a = comma();
        const QString bare = comma().remove(',');
        row("empty", " \n\n", "1:1 the file is empty");
        row("prose", "see you at 5, room 37\n", "1:1 no board found");
        row("short row", withRow(a, 3, ".,.,.,6,.,.,.,3"), "4:1 line 4 has 8 values");
        row("very short row", withRow(a, 3, "8,."), "4:1 line 4 has 2 values");
        row("a broken row is no title", "5,3,oops,.,7\n" + a, "1:1 line 1 has 5 values");
        row("leading zeros lost in a row", withRow(bare, 0, "3020600"), "1:1 line 1 has 7 values");
        row("eight then ten", a.chopped(18) + '\n' + a + a.left(18), "1:1 8 rows\n10:1 10 rows");
        row("a bad grid hides no other", a + '\n' + a.mid(18) + '\n' + a, "$A\n11:1 8 rows\n$A");
        row("gap within a band", QString(a).insert(72, '\n'), "$A");
        row("gap after every row", QString(a).replace("\n", "\n\n"), "$A");
        row("numbered grids", "2\n1\n" + bare + "2\n" + bare, "$A\n$A");
        row("date as title", "2024-03-05\n" + a, "$A");
        row("numbers as titles",
            "1.\n" + bare + "[2]\n" + bare + "--- 3 ---\n" + a + "1/2/2024\n" + a + "10:30\n" + a,
            "$A\n$A\n$A\n$A\n$A");
        row("an unknown mark hides no grid",
            a + '\n' + comma().replace('.', 'o') + '\n' + QString(bare).replace('.', 'o'),
            "$A\n11:5 \"o\" is neither\n21:3 \"o\" is neither");
        row("Markdown with single dashes",
            linesOf(rowsOf(exampleA(), " "), "|", "|", "|").insert(20, "|-|-|-|-|-|-|-|-|-|\n"), "$A");
        row("wrapped with a short last line", expanded("$A").insert(78, '\n').replace(79, 3, "3.."),
            expanded("$A").replace(78, 3, "3.."));
        row("sdk with its solution first", "[Solution]\n" + comma(solvedA()) + "[Puzzle]\n" + bare, "$A");
        row("a rating as title", "7.1\n" + a, "$A");
        row("a solver's report", a + "1. Round: 1 - Mark given (Row: 1 - Column: 3 - Value: 5)\n", "$A");
        row("header over a gap", "1 2 3 4 5 6 7 8 9\n-----------------\n" + a, "$A");
        row("4x4", "1..4\n.41.\n.14.\n4..1\n", "1:1 a 4x4 board");
        row("16x16", (QString("16 ").repeated(16) + '\n').repeated(16), "1:1 a 16x16 board");
        row("judged whole", a.repeated(111) + a.left(18), "1:1 1000 rows");
        row("streamed", a.repeated(112) + a.left(36),
            QString("$A\n").repeated(111) + "1010:1 a row is missing or extra somewhere");
        row("wrapped", valuesOfA(",").replace(QRegularExpression("((?:\\d,){14}\\d),"), "\\1\n"), "$A");
        row("wrapped by a terminal", expanded("$A").insert(80, '\n'), "$A");
        row("one value a line", valuesOfA("\n"), "$A");
        row("81 values in uneven rows", withRow(withRow(a, 0, "5,3,.,.,7,.,.,."), 1, ".,6,.,.,1,9,5,.,.,."),
            "1:1 line 1 has 8");
        row("sdk", "[Puzzle]\n" + bare + "[User_Marks2]\n" + bare + "[State]\n" + comma(exampleB()),
            "$A\n$B");
    }
    void rowsAndRuns() { compare(); }

    void blankRowsAndMargins_data()
    {
        columns();
        const QString blank = ",,,,,,,,\n";
        const QString voids = comma().remove('.');
        const QString trailing = comma().replace("\n", ",\n");
        row("padding", blank + voids + blank.repeated(2000), "$A");
        row("needed within", blank + withRow(voids, 3, blank.trimmed()) + blank, lineWithEmptyRow(3));
        row("needed last", withRow(voids, 8, blank.trimmed()), lineWithEmptyRow(8));
        row("needed at either end", blank + withRow(voids, 8, blank.trimmed()),
            "1:1 two readings: the board may start at line 1 or at line 2");
        row("between boards", voids + blank + withRow(voids, 4, blank.trimmed()),
            "$A\n" + lineWithEmptyRow(4));
        row("between very many boards", blank + (voids + blank).repeated(150),
            QString("$A\n").repeated(150).trimmed());
        row("header or first row", "1,2,3,4,5,6,7,8,9\n" + withRow(voids, 8, blank.trimmed()),
            "1:1 two readings");
        row("an empty board", blank.repeated(9), QString(81, '.'));
        row("dashes needed", withRow(comma().remove(',').replace('.', '-'), 2, "---------"),
            lineWithEmptyRow(2));
        row("dashes among dots are a rule", comma().remove(',').mid(10) + "---------\n", "1:1 8 rows");
        row("last row without its separator", trailing.chopped(2), "$A");
        row("last row short", trailing.chopped(3), "9:1 line 9 has 8 values");
        row("eight values and a separator", comma().replace(QRegularExpression(".\n"), "\n"),
            "1:1 line 1 has 8 values");
        row("margin or empty column",
            QString(voids)
                .replace(QRegularExpression("\\d?\n"), "\n")
                .prepend(',')
                .replace("\n", "\n,")
                .chopped(1),
            "1:1 two readings: the board may start at field 1 or at field 2");
    }
    void blankRowsAndMargins() { compare(); }

    void records_data()
    {
        columns();
        const QString table = "id,puzzle,solution\n1,$A,$S\n2,,$S\n3,n/a,\n4,$B,$S\n";
        QString names = "id";
        for (int cell = 1; cell <= cellCount; ++cell)
            names += QString(",c%1").arg(cell);
        row("a missing puzzle is not its solution", table,
            "$A\n3:3 no board in field \"puzzle\"\n4:3 no board\n$B");
        row("nor is the very first", "puzzle,solution\n,$S\n$A,$S\n", "2:1 no board in field \"puzzle\"\n$A");
        row("values before a solution", valuesOfA(",") + ",$S\n\"" + valuesOfA(" ") + "\",\"$S\"\n",
            "$A\n$A");
        row("too few values before a solution", valuesOfA(",").mid(2) + ",$S\n", "1:1 80 values");
        row("a numeric hash beside", QString(32, '7') + ",$A\n", "$A");
        row("half a puzzle beside its solution", expanded("$A").left(40) + ",$S\n", "1:1 40 values");
        row("an unknown mark", "$A\n" + expanded("$A").replace('.', '#'), "$A\n2:3 \"#\" is neither");
        row("a link ends a sentence", "See https://example.org/?p=" + valuesOfA("") + '.', "$A");
        row("field by name", table, "$S\n$S\n4:7 no board\n$S", "Solution");
        row("field by number", "$A $S\n$B $S\n", "$S\n$S", "2");
        row("no such field", "$A\n", "1:1 the record has no field \"quiz\"", "quiz");
        row("one bad record", "$A\n" + expanded("$A").mid(1) + "\n53..7\n$B\n",
            "$A\n2:1 80 values\n3:1 line 3 has 5\n$B");
        row("a letter", expanded("$A").replace(4, 1, "o"), "1:5 \"o\" is neither");
        row("lost zeros", valuesOfA("").mid(1), "1:1 80 digits: leading zeros");
        row("rounded", "p;s\n5,3007E+80;5,34679E+80\n", "2:1 5,3007E+80: a spreadsheet");
        row("link",
            "https://example.org/?" + valuesOfA("") + "&n=2\nhttps://example.org/s-" + valuesOfA("")
                + ".html",
            "$A\n$A");
        row("hash beside", "0f3a9c1b7d2e4f60a1b2c3d4e5f60718 $A 1.2\n", "$A");
        row("a digit beside 81 values", "1," + valuesOfA(","), "1:1 82 values");
        row("unless a header names it", names + "\n1," + valuesOfA(","), "$A");
        row("an index whose name ends in a digit", "Unnamed: 0" + names.mid(2) + "\n1," + valuesOfA(","),
            "$A");
        row("82 names that are alike", "c0" + names.mid(2) + "\n1," + valuesOfA(","), "2:1 82 values");
        row("the columns of the solution first",
            QString(names).replace('c', 's') + names.mid(2) + "\n1," + valuesOf(solvedA(), ",") + ','
                + valuesOfA(","),
            "$A");
        row("a list in a table", "id,grid\n1,\"" + listOfA() + "\"\n", "$A");
    }
    void records() { compare(); }

    void documents_data()
    {
        columns();
        const QString both = R"({"value": )" + listOfA() + R"(, "sizes": [1,2,3,4,5], "solution": "$S"})";
        row("first in file order", both, "$A");
        row("chosen", both, "$S", "solution");
        row("collection", R"({"n": 2, "boards": [{"p": "$A"}, {"p": null}, {"p": "$B"}]})",
            "$A\n1:115 no board\n$B");
        row("a missing key", R"([{"p": "$A", "s": "$S"},)" + QString("\n") + R"({"s": "$S"}])",
            "$A\n2:3 the record has no field \"p\"");
        row("other lists first", R"({"hints": [[0,1,2,3], [1,1,2,3]], "board": "$A"})", "$A");
        row("an error in its place", R"(["$A", "53..7", "$B"])", "$A\n1:1 line 1 has 5 values\n$B");
        row("JSON lines", "{\"p\": \"$A\"}\n{\"p\": \"$B\"}\n", "$A\n$B");
        row("list of strings", R"(["$A", "$B"])", "$A\n$B");
        row("rows as strings", '[' + linesOf(rowsOf(exampleA(), "."), "", "'", "',") + ']', "$A");
        row("lines in a string", "{\"b\": \"" + comma().replace("\n", "\\n") + "\"}", "$A");
        row("flat list", "b = [" + valuesOfA(", ") + "]\n", "$A");
        row("printed rows", linesOf(rowsOf(exampleA(), "0"), ", ", "[", "]"), "$A");
        row("in a program",
            "int main() {\n int n = f(1, 2); /* {1,2,3,4,5} */\n int g[9][9] = " + listOfA() + ";\n}\n",
            "$A");
        row("short list", listOfA().replace("[6,0,", "\n[6,"), "2:1 line 2 has 8 values");
        row("cut off", listOfA().chopped(1), "1:1 what opens here is never closed");
        row("too deep", QString(33, '['), "1:33 the nesting is deeper than the limit of 32");
        row("long document", '[' + QString(2 << 20, ' ') + "\"$A\"]", "$A");
        row("long line", QString(2 << 20, 'a') + "\n$A\n",
            "1:1 the line is longer than the limit of 1 MiB\n$A");
        row("OpenSudoku", "<opensudoku>\n<game data='?'/>\n<game data='$A'/>\n</opensudoku>\n\n",
            "2:1 no board in field \"data\"\n$A");
        row("XML elements", "<?xml version='1.0'?><a><p>$A</p><s>$S</s><p>$B</p></a>", "$A\n$B");
        row("a long XML comment",
            "<opensudoku><!--" + QString("text\n").repeated(200'000)
                + "-->\n<game data='$A'/></opensudoku>\n\n",
            "$A");
        row("bad XML", "<?xml version='1.0'?>\n<a></b>", "2:1 the XML is not well formed");
    }
    void documents() { compare(); }

    void rowsWhoseKeysAreOutOfOrderAreInDoubt()
    {
        QStringList members;
        for (const QStringList& cells : rowsOf(exampleA(), "0"))
            members << QString(R"("row%1": [%2])").arg(members.size() + 1).arg(cells.join(','));
        const auto read = [&] { return readAll(('{' + members.join(',') + '}').toUtf8()).constFirst(); };
        QVERIFY(read().board == exampleA() && !read().hasDoubt());
        members.swapItemsAt(2, 3);
        QVERIFY(read().isAllDoubtful());
    }

    void whatIsNotTextGetsOneRefusal()
    {
        const QList<std::pair<QByteArray, QString>> files{
            {QByteArray("\xD0\xCF\x11\xE0W\0o\0r\0k\0b\0o\0o\0k\0", 20), "an old or binary Excel workbook"},
            {QByteArray("\xD0\xCF\x11\xE0W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t\0", 28), "a Word"},
            {"\xD0\xCF\x11\xE0HWP Document File", "a Hangul"},
            {"\xD0\xCF\x11\xE0", "an office document"},
            {"<?xml version='1.0'?><office:document xmlns:office='o'/>", "flat XML"},
            {QByteArray("\177ELF\2\1\1\0\0\0\0\0\n", 13) + io::toCommaFormat(exampleA()), "binary data"},
        };
        for (const auto& [bytes, cause] : files) {
            QCOMPARE(readAll(bytes).size(), 1);
            QVERIFY(summary(readAll(bytes)).contains(cause));
        }
    }

    void aDocumentHasALimit()
    {
        const QByteArray text = "[\n" + (QByteArray(1023, ' ') + '\n').repeated(65 * 1024);
        QVERIFY(summary(readAll(text)).startsWith("1025:1 the document is larger than the limit of 64 MiB"));
        QVERIFY(check({}, text).err.startsWith("-:65537:1: the document is larger")); // a pipe has no size
    }

    void titlesAreKept()
    {
        const auto titleOf = [](const QByteArray& text) { return readAll(text).constFirst().title; };
        QCOMPARE(titleOf(("\"Week 12\",,,,,,,,\nA,B,C,D,E,F,G,H,I\n" + comma()).toUtf8()), "Week 12");
        QCOMPARE(titleOf("R\xE4tsel 7\n" + comma().toUtf8()), "R\uFFFDtsel 7");
        QCOMPARE(titleOf(expanded("name,puzzle\n\"a, b\",$A\n").toUtf8()), "a, b");
        QCOMPARE(titleOf(expanded(R"({"grid": "$A", "title": "\u00e9"})").toUtf8()), "é");
        QCOMPARE(titleOf(expanded("puzzle,solution\n$A,$S\n").toUtf8()), "");
    }

    void whatGoesUnreadGetsAWarning()
    {
        for (const auto& [text, cause] : {std::pair{comma() + "\nI001\nE450023\n", io::Cause::MoveLog},
                                          {expanded("$A,$B\n"), io::Cause::UnreadField}}) {
            const QList<io::Record> records = readAll(text.toUtf8());
            QCOMPARE(summary(records), expanded("$A"));
            QCOMPARE(records[0].warnings.size(), 1);
            QCOMPARE(records[0].warnings.constFirst().cause, cause);
        }
    }

    void aTypedBoardIsReadyWithItsNinthRow()
    {
        Trickle keyboard(comma().repeated(2).toUtf8(), 18);
        io::Reader reader(keyboard, {.interactive = true});
        QCOMPARE(reader.next()->board, exampleA());
        QCOMPARE(keyboard.pos(), 162);
    }

    void badCellsLeaveTheRestOfTheBoard()
    {
        const io::Record record = readAll(comma().replace("5,3", "10,B").toUtf8()).constFirst();
        QVERIFY(record.error->onlyCells());
        QCOMPARE(record.board, with(with(exampleA(), {0, 0}, 0), {0, 1}, 0));
    }
};

SUDOKU_TEST(ReaderTest)
#include "reader_test.moc"
