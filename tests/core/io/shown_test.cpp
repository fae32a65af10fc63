// A file is read as its own viewer would show it.

#include "tests/support/files.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

[[maybe_unused]] QString linesFor(const Board& board)
{
    return linesOf(rowsOf(board, ""), ",");
}

/// A page with an empty grid of lines, and these annotations.
[[maybe_unused]] QByteArray pdfWith(const QByteArrayList& annotations)
{
    QByteArray drawing;
    for (int line = 0; line <= 9; ++line)
        drawing += QString("%2 w 50 %1 m 500 %1 l %1 50 m %1 500 l S\n")
                       .arg(50 + 50 * line)
                       .arg(line % 3 == 0 ? 3 : 1)
                       .toUtf8();
    QByteArray references;
    for (int index = 0; index < annotations.size(); ++index)
        references += QByteArray::number(5 + index) + " 0 R ";
    const QByteArrayList objects{
        "<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[" + references + "]>>>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 550 550]/Contents 4 0 R/Annots[" + references + "]>>",
        "<</Length " + QByteArray::number(drawing.size()) + ">>stream\n" + drawing + "endstream"};
    QByteArray pdf = "%PDF-1.4\n";
    const QByteArray size = QByteArray::number(5 + annotations.size());
    QByteArray index = "xref\n0 " + size + "\n0000000000 65535 f \n";
    for (int number = 1; const QByteArray& object : objects + annotations) {
        index += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += QByteArray::number(number++) + " 0 obj\n" + object + "\nendobj\n";
    }
    return pdf + index + "trailer<</Size " + size + "/Root 1 0 R>>\nstartxref\n"
           + QByteArray::number(pdf.size()) + "\n%%EOF\n";
}

} // namespace

class ShownTest : public QObject
{
    Q_OBJECT

private slots:
#ifdef SUDOKU_HAS_ZIP
    void hiddenRowsOfAWorkbook()
    {
        const auto hiding = [](const QString& cells, int first, int last) {
            QByteArray sheet = xlsxSheetOf({.cells = cells});
            for (int row = first; row <= last; ++row)
                sheet.replace("<row r='" + QByteArray::number(row) + "'",
                              "<row hidden='1' r='" + QByteArray::number(row) + "'");
            return xlsxAround({{"S", sheet}});
        };
        QVERIFY(linesStartWith(
            transcriptOf(hiding(linesFor(exampleA()) + linesFor(solvedA()), 10, 18)).remove("S "),
            "$A\n! 10:1 a hidden board"));
        QCOMPARE(transcriptOf(hiding(linesFor(exampleA()), 4, 4)), "S $A");
        QCOMPARE(transcriptOf(hiding(linesFor(exampleA()), 1, 9)),
                 "S 1:1 a hidden board is here, and was not read");
        QCOMPARE(readAll(hiding("Secret\n" + linesFor(exampleA()), 1, 1))[0].title, "");
    }

    void whatLiesUnderAMergedCellDoesNotCount()
    {
        QByteArray sheet = xlsxSheetOf({.cells = linesFor(with(exampleA(), {0, 3}, 5))});
        sheet.replace("</sheetData>", "</sheetData><mergeCells><mergeCell ref='C1:D1'/></mergeCells>");
        QCOMPARE(transcriptOf(xlsxAround({{"S", sheet}})), "S $A");
    }

    void labelsRoundAFrameAndLitterGiveNoError()
    {
        QString cells = ",1,2,3,4,5,6,7,8,9\n";
        for (int number = 1; const QStringList& row : rowsOf(exampleA(), ""))
            cells += QString::number(number++) + ',' + row.join(',') + '\n';
        const QByteArray workbook = xlsxOf({{"S", cells, QPoint(2, 2)}});
        QCOMPARE(transcriptOf(zipOf(
                     {{"a.xlsx", workbook}, {"~$a.xlsx", "x"}, {"Thumbs.db", "x"}, {"desktop.ini", "x"}})),
                 "a.xlsx/S $A");
    }
#endif

#ifdef SUDOKU_HAS_XML2
    void hiddenPartsOfAPage()
    {
        for (const char* form :
             {"%1<i hidden>1</i>", "%1<i style='display: none'>1</i>", "%1<i class='a key'>1</i>"})
            QCOMPARE(transcriptOf(htmlOf(linesFor(exampleA()), form) + "<style>b,.key{display:none}</style>"),
                     "table 1 $A");
        const QList<io::Record> records =
            readAll(htmlOf(linesFor(exampleA())) + "<details>" + htmlOf(linesFor(solvedA())) + "</details>");
        QVERIFY(records.size() == 1 && records[0].board == exampleA());
        QCOMPARE(records[0].warnings.value(0).cause, io::Cause::HiddenBoard);
        QCOMPARE(
            readAll("<p hidden>Secret</p><pre>" + linesOf(rowsOf(exampleA(), "."), " ").toUtf8())[0].title,
            "");
    }

    void aPageIsReadAsABrowserDrawsIt()
    {
        const QByteArray page = htmlOf(linesFor(exampleA()));
        const QByteArray key = htmlOf(linesFor(solvedA())).mid(page.indexOf("<table"));
        for (const QByteArray aside : {"<script>x = '<b>Key</b>%1'</script>",
                                       "<script type=text/html></div>%1</script>", "<!-- %1 -->"}) {
            QCOMPARE(transcriptOf(page + "<div>" + QByteArray(aside).replace("%1", key)), "table 1 $A");
            QVERIFY(readAll("<html>" + QByteArray(aside).replace("%1", key))[0].error);
        }
        QVERIFY(readAll("<template>" + key + "</template>")[0].error);

        const qsizetype lastRow = page.lastIndexOf("<tr>");
        const QByteArray foot =
            "<table><tfoot>" + page.sliced(lastRow).replace("</table>", "</tfoot><tbody>");
        QCOMPARE(transcriptOf(page.first(lastRow).replace("<table>", foot)), "table 1 $A");
        for (const char* list : {"<select><option>%1<option>1</select>",
                                 "<select><option>1<optgroup><option selected>%1</select>"})
            QCOMPARE(transcriptOf(htmlOf(linesFor(exampleA()), list)), "table 1 $A");
    }

    void aPageIsInTheEncodingThatItNames()
    {
        const QByteArray board = "<pre>" + linesOf(rowsOf(exampleA(), "."), " ").toUtf8();
        for (const QByteArray start : {"<meta charset=utf-16><p>\xC3\xA9t\xC3\xA9", "<p>\xC3\xA9t\xC3\xA9",
                                       "<meta charset=iso-8859-1><p>\xE9t\xE9"})
            QCOMPARE(readAll(start + "</p>" + board)[0].title, "été");
        QCOMPARE(transcriptOf("<p>\xE9t\xE9</p>" + htmlOf(linesFor(exampleA()))), "table 1 $A");
    }

    void aTableIsKnownAfterACommentAndInMarkdown()
    {
        const QByteArray table =
            "<table>" + linesOf(rowsOf(exampleA(), ""), "<td>", "<tr><td>").toUtf8() + "</table>\n";
        for (const int length : {200, 4085, 9000})
            QCOMPARE(transcriptOf("<!--" + QByteArray(length, 'c') + "-->\n" + table), "table 1 $A");
        QCOMPARE(transcriptOf("# Club\n\n" + QByteArray("Some words. ").repeated(30) + "\n\n" + table),
                 "table 1 $A");
        QCOMPARE(
            transcriptOf("<!--" + QByteArray(9000, 'c') + "-->\n<opensudoku><game data='$B'/></opensudoku>"),
            "$B");
        QCOMPARE(
            transcriptOf("# Club\n<table><tr><td>Ann</td></tr></table>\n\n" + linesFor(exampleB()).toUtf8()),
            "$B");
    }

    void everyCellWithAPictureIsInDoubt()
    {
        const io::Record record =
            readAll(htmlOf(linesFor(exampleA())).replace("<td>5", "<td><img src=5.gif>"))[0];
        QCOMPARE(record.warnings.size(), 1);
        QVERIFY(record.doubts == QList<io::Doubt>({{Cell(0, 0)}, {Cell(1, 5)}, {Cell(7, 8)}}));
    }

    void picturesScriptsAndMalformedTags()
    {
        const QByteArray page = htmlOf(linesFor(exampleA()));
        QVERIFY(transcriptOf(QByteArray(page).replace("<td>5", "<td><img src=5.gif>"))
                    .contains("holds a picture"));
        QCOMPARE(transcriptOf(QByteArray(page).replace("<td>5", "<td><img alt=5>")), "table 1 $A");
        QCOMPARE(transcriptOf(page + "<script>for (i<n;" + QByteArray(" a = b;").repeated(999) + "</script>"),
                 "table 1 $A");
        QCOMPARE(transcriptOf(page + "<table><math><td><mi><select></table>"), "table 1 $A");
        QByteArray tag = "<html><p";
        for (int attribute = 0; attribute < 60'000; ++attribute)
            tag += " a" + QByteArray::number(attribute);
        QVERIFY(transcriptOf(tag + '>').contains("more attributes"));
    }
#endif

#ifdef SUDOKU_HAS_QPDF
    void aFilledFormIsReadAndAnUndrawnNoteIsMentioned()
    {
        QByteArrayList fields;
        for (const Cell cell : allCells) {
            if (const auto digit = exampleA().at(cell)) {
                const int x = 50 + 50 * cell.column();
                const int y = 450 - 50 * cell.row();
                fields +=
                    QString("<</Subtype/Widget/FT/Tx/T(c%1)/V(%2)/DA(/Helv 36 Tf 0 g)/Rect[%3 %4 %5 %6]>>")
                        .arg(cell.index())
                        .arg(digit->value())
                        .arg(x + 14)
                        .arg(y + 4)
                        .arg(x + 46)
                        .arg(y + 48)
                        .toUtf8();
            }
        }
        QCOMPARE(readAll(pdfWith(fields))[0].board, exampleA());
        QVERIFY(transcriptOf(pdfWith(fields << "<</Subtype/FreeText/Contents(4)/Rect[160 460 190 490]>>"))
                    .contains("could not be drawn"));
    }
#endif
};

SUDOKU_TEST(ShownTest)
#include "shown_test.moc"
