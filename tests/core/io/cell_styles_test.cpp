// A digit of a workbook is hidden if its colour or its number format hides it.

#include "tests/support/files.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// The 3 in the last cell is all that tells Example B from this.
[[maybe_unused]] Board withoutLastDigit()
{
    return with(exampleB(), {8, 8}, 0);
}

/// Says what became of the last digit of Example B.
[[maybe_unused]] QString fateOfLastDigit(const QByteArray& file)
{
    const QList<io::Record> records = readAll(file);
    const QList<io::Diagnostic>& warnings = records[0].warnings;
    if (records.size() == 1 && warnings.size() == 1 && warnings[0].cause == io::Cause::StyleNotFollowed)
        return "doubt";
    if (records.size() == 1 && warnings.isEmpty() && records[0].board == withoutLastDigit())
        return "hidden";
    return transcriptOf(file).endsWith("$B") && records.size() == 1 ? "shown" : transcriptOf(file);
}

} // namespace

class CellStylesTest : public QObject
{
    Q_OBJECT

private slots:
#ifdef SUDOKU_HAS_ZIP
    void stylesOfExcel_data()
    {
        QTest::addColumn<QString>("ink");
        QTest::addColumn<QString>("fill");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("expected");
        const auto colours = [](const char* ink, const char* fill, const char* expected) {
            QTest::addRow("%s on %s", ink, fill) << ink << fill << "General" << "" << expected;
        };
        colours("rgb='FFFFFFFF'", "", "hidden");
        colours("rgb='00FEFEFE'", "theme='0'", "hidden");
        colours("theme='0'", "", "hidden");
        colours("indexed='9'", "", "hidden");
        colours("indexed='13'", "rgb='FFFFFF00'", "hidden");
        colours("theme='4'", "rgb='FF123456'", "hidden");
        colours("theme='0' tint='-0.1499'", "rgb='FFD9D9D9'", "hidden");
        colours("theme='1'", "", "shown");
        colours("theme='0'", "theme='1'", "shown");
        colours("theme='4'", "theme='4' tint='0.8'", "shown");
        colours("indexed='64'", "indexed='65'", "shown");
        colours("theme='0'", "rgb='FFF2F2F2'", "doubt");
        colours("auto='1'", "theme='1'", "doubt");
        for (const char* format :
             {";;;", ";;", "\"\"", "\" \";0", ";0;0;@", "[White]0", "[Color2]General", "[>2]\"\";0", "**"})
            QTest::newRow(format) << "" << "" << format << "" << "hidden";
        for (const char* format :
             {"0", "0;;;", "#", "@", "[=0]\"\";0", "[>5]\"\";General", "[Red]0", "_(* #,##0_)", "[$-409]0"})
            QTest::newRow(format) << "" << "" << format << "" << "shown";
        QTest::newRow("[Color3] on red") << "" << "rgb='FFFF0000'" << "[Color3]0" << "" << "hidden";
        QTest::newRow("[Color19], a pale yellow") << "" << "" << "[Color 19]0" << "" << "hidden";
        QTest::newRow("[Color5] for white") << "theme='0'" << "" << "[COLOR5]0" << "" << "shown";
        QTest::newRow("[Green] on green") << "" << "rgb='FF00FF00'" << "[Green]0" << "" << "hidden";
        QTest::newRow("[DBNum1] is no colour") << "theme='0'" << "" << "[DBNum1]0" << "" << "hidden";
        const auto rule = [](const char* name, const char* ink, const QString& range, const QString& xml,
                             const char* expected) {
            QTest::newRow(name) << ink << "" << "General"
                                << "<conditionalFormatting sqref='" + range + "'>" + xml
                                       + "</conditionalFormatting>"
                                << expected;
        };
        rule("duplicates in red", "", "A1:I9", "<cfRule type='duplicateValues' dxfId='0'/>", "shown");
        rule("white on red", "", "A1:I9", "<cfRule type='duplicateValues' dxfId='2'/>", "shown");
        rule("may turn white", "", "K1 I:I", "<cfRule dxfId='1'><formula>$K$1=0</formula></cfRule>", "doubt");
        rule("may turn white elsewhere", "", "K1:K9", "<cfRule dxfId='1'/>", "shown");
        rule("white zeros", "", "A1:I9", "<cfRule operator='equal' dxfId='1'><formula>0</formula></cfRule>",
             "shown");
        rule("may be revealed", "theme='0'", "I9", "<cfRule dxfId='0'/>", "doubt");
        rule("a scale", "", "A1:I9", "<cfRule><colorScale><color theme='0'/></colorScale></cfRule>", "shown");
        rule("icons alone", "", "A1:I9", "<cfRule><iconSet showValue='0'/></cfRule>", "doubt");
        rule("in the newer form", "", "",
             "<cfRule><dxf><numFmt formatCode=';;;'/></dxf></cfRule><xm:sqref>A1:I9</xm:sqref>", "doubt");
    }

    void stylesOfExcel()
    {
        QFETCH(QString, ink);
        QFETCH(QString, fill);
        QFETCH(QString, format);
        QFETCH(QString, rule);
        const QString styles =
            "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='" + format.toHtmlEscaped()
            + "'/></numFmts>"
              "<fonts><font/><font><color "
            + ink + "/></font></fonts><fills><fill/><fill><patternFill patternType='"
            + (fill.isEmpty() ? "none" : "solid") + "'><fgColor " + fill
            + "/><bgColor indexed='64'/></patternFill></fill></fills>"
              "<cellXfs><xf/><xf fontId='1' fillId='1' numFmtId='164'/></cellXfs><dxfs>"
              "<dxf><font><color rgb='FF9C0006'/></font><fill><patternFill><bgColor rgb='FFFFC7CE'/></patternFill></fill></dxf>"
              "<dxf><font><color theme='0'/></font></dxf>"
              "<dxf><font><color theme='0'/></font><fill><patternFill><bgColor rgb='FFFF0000'/></patternFill></fill></dxf>"
              "</dxfs></styleSheet>";
        QByteArray sheet = xlsxSheetOf({.cells = linesOf(rowsOf(exampleB(), ""), ",")});
        sheet.replace("'I9' s='0'", "'I9' s='1'").replace("</sheetData>", "</sheetData>" + rule.toUtf8());
        QTEST(fateOfLastDigit(xlsxAround({{"S", sheet}}, false, styles.toUtf8())), "expected");
    }

    void stylesOfCalc_data()
    {
        QTest::addColumn<QString>("style");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("expected");
        const QString white = "><style:text-properties fo:color='#FFFFFF'/>";
        QTest::newRow("white") << white << "" << "hidden";
        QTest::newRow("inherited") << " style:parent-style-name='No_20_ink'>" << "" << "hidden";
        QTest::newRow("automatic")
            << " style:parent-style-name='No_20_ink'><style:text-properties style:use-window-font-color='true'/>"
            << "" << "shown";
        QTest::newRow("white on dark")
            << white + "<style:table-cell-properties fo:background-color='#000080'/>" << "" << "shown";
        QTest::newRow("red on red")
            << " style:parent-style-name='Bad'><style:table-cell-properties fo:background-color='#cc0000'/>"
            << "" << "hidden";
        QTest::newRow("no format") << " style:data-style-name='None'>" << "" << "hidden";
        QTest::newRow("no zeros") << " style:data-style-name='NoZeros'>" << "" << "shown";
        QTest::newRow("may turn white")
            << "><style:map style:condition='cell-content()=3' style:apply-style-name='No_20_ink'/>" << ""
            << "doubt";
        const QString rule =
            "<calcext:conditional-format calcext:target-range-address='&apos;My sheet&apos;.%1'>"
            "<calcext:condition calcext:apply-style-name='%2' calcext:value='duplicate'/></calcext:conditional-format>";
        QTest::newRow("duplicates in red") << ">" << rule.arg("A1:S.I9", "Bad") << "shown";
        QTest::newRow("duplicates in white") << ">" << rule.arg("A1:S.I9", "No ink") << "doubt";
        QTest::newRow("in white elsewhere") << ">" << rule.arg("K1:S.K9", "No ink") << "shown";
    }

    void stylesOfCalc()
    {
        QFETCH(QString, style);
        QFETCH(QString, rule);
        const QString styles =
            "<number:number-style style:name='Empty'><number:text/></number:number-style>"
            "<number:number-style style:name='Plain'><number:number/></number:number-style>"
            "<number:text-style style:name='None'><style:map style:condition='value()&gt;0' style:apply-style-name='Empty'/></number:text-style>"
            "<number:number-style style:name='NoZeros'><style:map style:condition='value()&gt;0' style:apply-style-name='Plain'/></number:number-style>"
            "<style:style style:name='No_20_ink' style:display-name='No ink'><style:text-properties fo:color='#ffffff'/></style:style>"
            "<style:style style:name='Bad'><style:text-properties fo:color='#cc0000'/></style:style>"
            "<style:style style:name='last'"
            + style + "</style:style>";
        QByteArray content = odsContentOf({{.cells = linesOf(rowsOf(exampleB(), ""), ",")}});
        content.insert(content.lastIndexOf(" office:value='3'"), " table:style-name='last'");
        content.insert(content.indexOf("<style:style"), styles.toUtf8())
            .replace("</table:table>", rule.toUtf8() + "</table:table>");
        QTEST(fateOfLastDigit(odsAround(content)), "expected");
    }

    void aFormatForTextsMayHideADigit()
    {
        const QByteArray styles = "<s><numFmt numFmtId='164' formatCode='[White]@'/>"
                                  "<cellXfs><xf/><xf numFmtId='164'/></cellXfs></s>";
        QByteArray sheet = xlsxSheetOf({.cells = linesOf(rowsOf(exampleB(), ""), ",")});
        sheet.replace("'I9' s='0'", "'I9' s='1' t='str'");
        QCOMPARE(fateOfLastDigit(xlsxAround({{"S", sheet}}, false, styles)), "hidden");
    }

    void aKeyInWhiteIsAHiddenBoard()
    {
        const QByteArray styles =
            "<s><font/><font><color theme='0'/></font><cellXfs><xf/><xf fontId='1'/></cellXfs></s>";
        const QByteArray key =
            xlsxSheetOf({.cells = linesOf(rowsOf(solvedA(), ""), ",")}).replace("s='0'", "s='1'");
        const QByteArray puzzle = xlsxSheetOf({.cells = linesOf(rowsOf(exampleA(), ""), ",")});
        QCOMPARE(transcriptOf(xlsxAround({{"K", key}}, false, styles)),
                 "K 1:1 a hidden board is here, and was not read");
        QVERIFY(linesStartWith(transcriptOf(xlsxAround({{"P", puzzle}, {"K", key}}, false, styles)),
                               "P $A\n! 1:1 a hidden board"));
    }
#endif
};

SUDOKU_TEST(CellStylesTest)
#include "cell_styles_test.moc"
