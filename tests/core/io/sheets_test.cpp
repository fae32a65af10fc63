#include "tests/support/files.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// The board with `before` and `after` on each row, and nothing in its empty cells.
QString cellsOf(const Board& board, const QString& before = {}, const QString& after = {})
{
    return linesOf(rowsOf(board, ""), ",", before, after);
}

QString sideBySide(const QString& left, const QString& right)
{
    const QStringList rights = right.split('\n');
    QString text;
    for (int index = 0; const QString& line : left.split('\n', Qt::SkipEmptyParts))
        text += line + ",," + rights.value(index++) + '\n';
    return text;
}

Board withoutFirstRow(Board board)
{
    for (int column = 0; column < 9; ++column)
        board.set({0, column}, std::nullopt);
    return board;
}

QString withTotals(const Board& board, const QString& mark, bool counting)
{
    Rows rows = rowsOf(board, "");
    std::array<int, 9> ofColumns{};
    for (int row = 0; row < 9; ++row) {
        int total = 0;
        for (int column = 0; column < 9; ++column) {
            const int value = counting ? std::min<int>(board.values()[9 * row + column], 1)
                                       : board.values()[9 * row + column];
            total += value;
            ofColumns[column] += value;
        }
        rows[row] << mark + QString::number(total);
    }
    rows.append(QStringList());
    for (const int total : ofColumns)
        rows.last() << mark + QString::number(total);
    rows.last() << "";
    return linesOf(rows, ",");
}

enum class Label { None, Letters, Numbers, Words, Sums, SumFormulas };
constexpr int kindsOfLabels = 6;

/// The label or the total of a row or a column.
QString labelOf(Label kind, int index, const QStringList& cells)
{
    int total = 0;
    for (const QString& cell : cells)
        total += cell.toInt();
    const QString number = QString::number(index + 1);
    const QString sum = QString::number(total);
    return QStringList{
        "", QChar('A' + index), number, "line " + number, sum, '=' + sum}[static_cast<int>(kind)];
}

/// A framed board with labels above, below, left and right, each `gap` cells away.
[[maybe_unused]] TestSheet labelled(const Board& board, const std::array<Label, 4>& sides, int gap)
{
    const Rows cells = rowsOf(board, "");
    const int last = 10 + 2 * gap;
    Rows rows(last + 1, QStringList(last + 1));
    for (int index = 0; index < 9; ++index) {
        const int at = 1 + gap + index;
        QStringList column;
        for (int other = 0; other < 9; ++other)
            column << (rows[1 + gap + other][at] = cells[other][index]);
        rows[0][at] = labelOf(sides[0], index, column);
        rows[last][at] = labelOf(sides[1], index, column);
        rows[at][0] = labelOf(sides[2], index, cells[index]);
        rows[at][last] = labelOf(sides[3], index, cells[index]);
    }
    return {"S", linesOf(rows, ","), QPoint(2 + gap, 2 + gap)};
}

} // namespace

class SheetsTest : public QObject
{
    Q_OBJECT

private slots:
    /// Each sheet is read as .xlsx and .ods; and as CSV and HTML too, unless it has what those cannot hold.
    void everyFormatGivesTheSameBlocks_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QPoint>("frame");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("isPlain");
        const auto plain = [](const char* name, const QString& cells, const QString& expected) {
            QTest::newRow(name) << cells << QPoint() << expected << true;
        };
        const auto rich = [](const char* name, const QString& cells, const QString& expected,
                             QPoint frame = {}) {
            QTest::newRow(name) << cells << frame << expected << false;
        };
        const QString a = cellsOf(exampleA());
        const QString topless = cellsOf(withoutFirstRow(exampleA()), ",");
        const QString toplessLine = QString::fromStdString(withoutFirstRow(exampleA()).toLine());
        plain("at A1", a, "$A");
        plain("under a title, in a margin", "Week 3,,,,,,,,,,\n,,,,,,,,,,\n" + cellsOf(exampleA(), ",,"),
              "$A");
        plain("with sums", withTotals(exampleA(), "", false), "$A");
        plain("with counts, which are digits", withTotals(exampleA(), "", true), "$A");
        plain("with a note", cellsOf(exampleA(), "", ",,").replace("6,,,1,9,5,,,,,", "6,,,1,9,5,,,,,my note"),
              "$A");
        plain("with a tally", sideBySide(a, "1,3\n2,2\n3,3\n4,2\n5,3\n6,5\n7,3\n8,5\n9,4\n"), "$A");
        plain("side by side", sideBySide(a, cellsOf(solvedA())), "$A\n$S");
        plain("two by two",
              sideBySide(a, cellsOf(solvedA())) + QString(18, ',') + '\n'
                  + sideBySide(cellsOf(exampleB()), a),
              "$A\n$S\n$B\n$A");
        plain("four abreast", sideBySide(sideBySide(a, a), sideBySide(a, cellsOf(solvedA()))),
              "$A\n$A\n$A\n$S");
        plain(
            "under letters, with an empty first column",
            ",A,B,C,D,E,F,G,H,I\n"
                + cellsOf(with(with(with(with(with(exampleA(), {0, 0}, 0), {1, 0}, 0), {3, 0}, 0), {4, 0}, 0),
                               {5, 0}, 0),
                          ","),
            ".3..7.......195");
        rich("formulas that are digits", cellsOf(exampleA(), "", ",=1") + "=1,=0,=1,=1,=1,=1,=1,=1,=1", "$A");
        rich("a formula inside", QString(a).replace("5,3,", "=5,=3,"), "$A");
        rich("a block of formulas beside", sideBySide(a, linesOf(rowsOf(solvedA(), ""), ",=", "=")),
             "$A\n! 1:11 a block of formulas");
        rich("only formulas", linesOf(rowsOf(solvedA(), ""), ",=", "="), "$S");
        rich("a frame settles an empty edge", "\n\n" + topless, toplessLine, {2, 3});
        rich("nothing settles it", "\n\n" + topless, "3:2 an outer row or column of the board is empty");
        rich("the sheet's edge suggests it", cellsOf(exampleA()).section('\n', 0, 7),
             "53..7\n! 1:1 an outer row or column is empty");
        rich("an empty frame beside a board", a, "$A", {12, 1});
        rich("at different heights", sideBySide(a + ",,,,,,,,\n,,,,,,,,\n", "\n\n" + cellsOf(exampleB())),
             "$A\n$B");
        rich("a digit by itself", "Level,3\n\n" + a + "\n\n\n,,7", "$A");
        rich("ten columns", cellsOf(exampleA(), "", ",4"), "1:1 the digits span 9 by 10 cells");
        rich("a slip of the hand", QString(a).replace("4,,,8", "4,q,,8"), "5:2 \"q\" is neither");
        rich("a board a row",
             "id,puzzle\n1," + QString::fromStdString(exampleA().toLine()) + "\n2,\n3,"
                 + QString::fromStdString(exampleB().toLine()),
             "$A\n3:2 no board in field\n$B");
        rich("a row a cell", linesOf(rowsOf(exampleA(), "."), " "), "$A");
    }

    void everyFormatGivesTheSameBlocks()
    {
        QFETCH(QString, cells);
        QFETCH(QPoint, frame);
        QFETCH(QString, expected);
        QFETCH(bool, isPlain);
        [[maybe_unused]] const TestSheet sheet{.cells = cells,
                                               .frame = frame.isNull() ? std::nullopt : std::optional(frame)};
        QByteArrayList files;
#ifdef SUDOKU_HAS_ZIP
        files << xlsxOf({sheet}) << odsOf({sheet});
#endif
        if (isPlain) {
            files << cells.toUtf8();
#ifdef SUDOKU_HAS_XML2
            files << htmlOf(cells);
#endif
        }
        for (int format = 0; const QByteArray& file : files) {
            const QString read = transcriptOf(file).remove("Sheet1 ").remove("table 1 ");
            QVERIFY2(linesStartWith(read, expected), qUtf8Printable(QString::number(format) + ": " + read));
            ++format;
        }
    }

#ifdef SUDOKU_HAS_ZIP
    void sheetsComeInOrderWithTheirNamesAndTitles()
    {
        const QList<TestSheet> sheets{{"Notes", "Fill these in,2024"},
                                      {"One", "Monday\n" + cellsOf(exampleA())},
                                      {"Two", cellsOf(exampleB())}};
        for (const QByteArray& file : {xlsxOf(sheets), odsOf(sheets)}) {
            QCOMPARE(transcriptOf(file), "One $A\nTwo $B");
            QCOMPARE(readAll(file)[0].title, "Monday");
        }
    }

    void anyLabelsAndTotalsMayStandRoundAFrame()
    {
        const std::array boards{exampleA(), solvedA(), withoutFirstRow(exampleA())};
        for (int choice = 0; choice < kindsOfLabels * kindsOfLabels * kindsOfLabels; ++choice) {
            // The fourth side is the sum of the others, so any three sides get every choice of labels.
            const int above = choice % kindsOfLabels;
            const int below = choice / kindsOfLabels % kindsOfLabels;
            const int left = choice / kindsOfLabels / kindsOfLabels;
            const std::array sides{static_cast<Label>(above), static_cast<Label>(below),
                                   static_cast<Label>(left),
                                   static_cast<Label>((above + below + left) % kindsOfLabels)};
            for (int gap = 0; gap < 2; ++gap) {
                const Board& board = boards[(below + left + gap) % boards.size()];
                const TestSheet sheet = labelled(board, sides, gap);
                for (const QByteArray& file : {xlsxOf({sheet}), odsOf({sheet})}) {
                    const QList<io::Record> records = readAll(file);
                    QVERIFY2(records.size() == 1 && !records[0].error && records[0].board == board
                                 && records[0].warnings.isEmpty(),
                             qUtf8Printable(transcriptOf(file) + '\n' + sheet.cells));
                }
            }
        }
    }

    void aBoardBesideAFrameIsNotTakenForLabels()
    {
        const QString a = cellsOf(exampleA());
        QCOMPARE(transcriptOf(xlsxOf({{"S", sideBySide(a, cellsOf(exampleB())), QPoint(1, 1)}})),
                 "S $A\nS $B");
        QVERIFY(linesStartWith(
            transcriptOf(xlsxOf({{"S", sideBySide(a, cellsOf(exampleB(), "", ",4")), QPoint(1, 1)}})),
            "S $A\nS 1:11 the digits span 9 by 10"));
    }

    void theLabelsOfOneBoardDoNotGiveTheEdgesOfAnother()
    {
        Board board = exampleA();
        for (int column = 0; column < 9; ++column)
            board.set({8, column}, std::nullopt);
        const TestSheet other =
            labelled(solvedA(), {Label::Numbers, Label::SumFormulas, Label::Numbers, Label::SumFormulas}, 0);
        const QString lower = QString(",,,,,,,,,,\n").repeated(2) + cellsOf(board, "", ",,");
        const QList<io::Record> records = readAll(xlsxOf({{"S", sideBySide(lower, other.cells)}}));
        QCOMPARE(records.size(), 2);
        for (const io::Record& record : records)
            QVERIFY(isRightOrInDoubt(record, {board, solvedA()}));
    }

    void sharedStringsAreJoinedWithoutTheirReading()
    {
        QByteArray sheet = xlsxSheetOf({.cells = "Title\n" + cellsOf(exampleA())});
        sheet.replace("t='inlineStr'><is><t>Title</t></is>", "t='s'><v>0</v>")
            .replace("<c r='A2' s='0'><v>5", "<c t='s'><v>1");
        const QList<io::Record> records = readAll(xlsxAround({{"Sheet1", sheet}}));
        QCOMPARE(records[0].board, exampleA());
        QCOMPARE(records[0].title, "Week 3");
    }

    void repeatedValuesHaveALimit()
    {
        const QByteArray content =
            "<c><table:table table:name='Big'><table:table-row table:number-rows-repeated='1000000'>"
            "<table:table-cell office:value='1' table:number-columns-repeated='16000'/></table:table-row></table:table></c>";
        QCOMPARE(transcriptOf(odsAround(content)),
                 "Big 0:1 the sheet is larger than the limit of 1000000 cells");
    }
#endif

#ifdef SUDOKU_HAS_XML2
    void webPagesOfOtherShapes()
    {
        QCOMPARE(
            transcriptOf(htmlOf(cellsOf(exampleA()), "&nbsp;<input value='%1'><input type=hidden value=7>")),
            "table 1 $A");
        QString boxes = "<html><table>";
        for (int box = 0; box < 9; ++box) {
            Rows rows = rowsOf(exampleA(), "").mid(box / 3 * 3, 3);
            for (QStringList& row : rows)
                row = row.mid(box % 3 * 3, 3);
            boxes += (box % 3 == 0 ? "<tr>" : "") + ("<td><table>" + linesOf(rows, "<td>", "<tr><td>"))
                     + "</table>";
        }
        QCOMPARE(transcriptOf(boxes.toUtf8()), "table 1 $A");
        QCOMPARE(transcriptOf(("<html><pre>" + linesOf(rowsOf(exampleA(), "."), " ").replace('5', "<b>5</b>")
                               + "</pre>")
                                  .toUtf8()),
                 "$A");
        QVERIFY(transcriptOf("<html>" + QByteArray("<div>").repeated(50'000)).contains("too many tags"));
        QCOMPARE(transcriptOf(htmlOf("Name,Age\nAnn,7")), "1:1 no board found");
    }
#endif
};

SUDOKU_TEST(SheetsTest)
#include "sheets_test.moc"
