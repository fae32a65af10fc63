// PDF forms, and what is written on a PDF's page.

#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

QString streamOf(const QString& content, const QString& keys = {})
{
    return QString("<<%1/Length %2>>stream\n%3\nendstream").arg(keys).arg(content.size()).arg(content);
}

QString textAt(int x, int y, const QString& text)
{
    return QString("BT /Helv 32 Tf %1 %2 Td %3 Tj ET\n").arg(x).arg(y).arg(text);
}

/// Pages that show example A, with the annotations. Object 5 is an appearance that draws the string `shown`.
QByteArray formWith(const QString& annotations, const QString& shown = "()", int pageCount = 1)
{
    QString drawing;
    for (int line = 0; line <= 9; ++line)
        drawing += QString("%2 w 50 %1 m 500 %1 l %1 50 m %1 500 l S\n")
                       .arg(50 + 50 * line)
                       .arg(line % 3 == 0 ? 3 : 1);
    for (const Cell cell : allCells) {
        if (const auto digit = exampleA().at(cell))
            drawing +=
                textAt(66 + 50 * cell.column(), 464 - 50 * cell.row(), QString("(%1)").arg(digit->value()));
    }
    QString pages;
    for (int page = 0; page < pageCount; ++page)
        pages += QString("%1 0 R ").arg(6 + page);
    QStringList objects{"<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[]/NeedAppearances true>>>>",
                        QString("<</Type/Pages/Kids[%1]/Count %2>>").arg(pages).arg(pageCount),
                        "<</Font<</Helv<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>",
                        streamOf(drawing),
                        streamOf(textAt(14, 12, shown), "/Subtype/Form/BBox[0 0 46 46]/Resources 3 0 R")};
    objects += QStringList(
        pageCount, "<</Type/Page/Parent 2 0 R/MediaBox[0 0 550 550]/Resources 3 0 R/Contents 4 0 R/Annots["
                       + annotations + "]>>");
    QString pdf = "%PDF-1.4\n";
    QString index = QString("xref\n0 %1\n0000000000 65535 f \n").arg(objects.size() + 1);
    for (int number = 1; const QString& object : objects) {
        index += QString("%1 00000 n \n").arg(pdf.size(), 10, 10, QChar('0'));
        pdf += QString("%1 0 obj\n%2\nendobj\n").arg(number++).arg(object);
    }
    return (pdf + index
            + QString("trailer<</Size %1/Root 1 0 R>>\nstartxref\n%2\n%%EOF\n")
                  .arg(objects.size() + 1)
                  .arg(pdf.size()))
        .toLatin1();
}

/// A text field over r1c3, unless the keys give another place.
QString fieldWith(const QString& keys)
{
    return "<</Subtype/Widget/FT/Tx/T(a)/DA(/Helv 0 Tf 0 g)" + keys
           + (keys.contains("/Rect") ? ">>" : "/Rect[152 452 198 498]>>");
}

} // namespace

class FormsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
#ifndef SUDOKU_HAS_QPDF
        QSKIP("This build reads no forms");
#endif
    }

    void anEntryIsReadAsAViewerShowsIt_data()
    {
        QTest::addColumn<QByteArray>("pdf");
        QTest::newRow("ink beside a field") << formWith(
            "<</Subtype/Ink/C[0 0 .6]/BS<</W 2.5>>/InkList[[165 490 185 490 172 459]]/Rect[152 452 198 498]>>"
            + fieldWith("/V(Ada)/Rect[50 520 250 540]"));
        QTest::newRow("automatic size, centred") << formWith(fieldWith("/V(7)/Q 1"));
        QTest::newRow("automatic size, left") << formWith(fieldWith("/V(7)"));
        QTest::newRow("automatic size, right") << formWith(fieldWith("/V(7)/Q 2"));
        QTest::newRow("comb") << formWith(fieldWith("/V(  7)/Ff 16777216/MaxLen 9/Rect[50 452 500 498]"));
        QTest::newRow("own appearance") << formWith(fieldWith("/V(7)/AP<</N 5 0 R>>"), "(7)");
        QTest::newRow("appearance of an earlier value") << formWith(fieldWith("/V(7)/AP<</N 5 0 R>>"), "(4)");
        QTest::newRow("beside a hidden field")
            << formWith(fieldWith("/V(7)/Q 1") + fieldWith("/V(6)/F 2/Rect[202 452 248 498]"));
    }

    void anEntryIsReadAsAViewerShowsIt()
    {
        const QFETCH(QByteArray, pdf);
        const io::Record record = onlyRecordIn(pdf);
        QCOMPARE(record.board, with(exampleA(), {0, 2}, 7));
        QCOMPARE(record.warnings, QList<io::Diagnostic>());
    }

    void aLineThatCannotBeDrawnIsMentioned()
    {
        QCOMPARE(
            onlyRecordIn(formWith("<</Subtype/Line/L[175 460 175 490]/Rect[152 452 198 498]>>")).warnings,
            QList<io::Diagnostic>{{io::Cause::UndrawnEntries}});
    }

    void aFormOfTooManyPagesIsRefusedBeforeItsFieldsAreDrawn()
    {
        int asked = 0;
        const auto count = [&] { return ++asked < 0; };
        const QList<io::Record> records =
            readAll(formWith(fieldWith("/V(7)"), "()", 1001), {.cancelled = count});
        QCOMPARE(records[0].error.value().cause, io::Cause::TooManyPages);
        QCOMPARE_LT(asked, 10);
    }

    void drawingTheFieldsCanBeCancelled()
    {
        int asked = 0;
        const auto soon = [&] { return ++asked > 10; };
        QCOMPARE_LT(readAll(formWith(fieldWith("/V(7)"), "()", 100), {.cancelled = soon}).size(), 3);
    }
};

SUDOKU_TEST(FormsTest)
#include "forms_test.moc"
