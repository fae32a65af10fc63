// Reading pictures that the test draws itself.

#include "core/io/pictures/picture_reader.h"
#include "core/solver/candidates.h"
#include "core/words/read_words.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"
#include "ui/print/worksheet.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPdfWriter>

using namespace sudoku;
using namespace sudoku::test;

Q_DECLARE_METATYPE(sudoku::test::DrawingStyle)

namespace {

/// The board's 81 cells, or the cause.
QString readingOf(const QByteArray& bytes)
{
    const io::Record record = onlyRecordIn(bytes);
    return record.error ? ReadWords::cause(*record.error) : QString::fromStdString(record.board.toLine());
}

QString lineOf(const Board& board)
{
    return QString::fromStdString(board.toLine());
}

QImage collage(QSize size, const QList<std::pair<QRect, Board>>& boards)
{
    QImage page(size, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    for (const auto& [rect, board] : boards)
        painter.drawImage(rect.topLeft(),
                          drawn(board).scaled(rect.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return page;
}

} // namespace

class PicturesTest : public QObject
{
    Q_OBJECT

private slots:
    void photographsAreReadAnyWayUp()
    {
        Random random(1);
        for (const int degrees : {0, 8, 90, 170, 260, 340}) {
            const Board board = random.disguise(exampleA());
            QCOMPARE(readingOf(bytesOf(photographed(drawn(board), degrees, degrees), "jpeg")), lineOf(board));
        }
    }

    void screenshotsAreRead_data()
    {
        QTest::addColumn<DrawingStyle>("style");
        QTest::newRow("dark") << DrawingStyle{QColor(30, 32, 40), QColor(140, 190, 255), QColor(90, 90, 100)};
        QTest::newRow("tiles") << DrawingStyle{
            .paper = QColor(225, 232, 245), .lines = Qt::white, .tiles = true};
        QTest::newRow("dark tiles") << DrawingStyle{QColor(60, 60, 66), Qt::white, QColor(25, 25, 25), true};
        QTest::newRow("pencil marks") << DrawingStyle{.ink = Qt::darkRed, .pencilMarks = true};
        QTest::newRow("pale lines") << DrawingStyle{.lines = QColor(170, 178, 190),
                                                    .pencilMarks = true,
                                                    .digitSize = 28,
                                                    .innerLines = QColor(240, 242, 246)};
        QTest::newRow("small digits") << DrawingStyle{.digitSize = 14};
        QTest::newRow("spreadsheet") << DrawingStyle{.digitSize = 20,
                                                     .alignment = Qt::AlignRight | Qt::AlignBottom};
        QTest::newRow("top left") << DrawingStyle{.digitSize = 24, .alignment = Qt::AlignLeft | Qt::AlignTop};
    }

    void screenshotsAreRead()
    {
        const QFETCH(DrawingStyle, style);
        QCOMPARE(readingOf(bytesOf(drawn(exampleA(), style))), lineOf(exampleA()));
    }

    void aPictureCroppedToItsGridIsRead()
    {
        const QImage page = drawn(exampleA());
        const int cell = page.width() / 11;
        QCOMPARE(readingOf(bytesOf(page.copy(cell + 3, cell + 3, 9 * cell - 6, 9 * cell - 6))),
                 lineOf(exampleA()));
    }

    void theRulesNeverChangeADigit()
    {
        for (const Board& board : {exampleB(), with(solvedA(), {4, 4}, 6), allFives(), Board()})
            QCOMPARE(readingOf(bytesOf(photographed(drawn(board), 2))), lineOf(board));
    }

    void aSmudgedCellIsDoubtful()
    {
        // Three digits printed over each other: whichever is read, it is not sure.
        QImage page = drawn(exampleA());
        for (const int other : {4, 7})
            page = overlaid(page, drawn(with(Board(), {0, 0}, other)));
        const QJsonObject json = QJsonDocument::fromJson(check({"--json"}, bytesOf(page)).out).object();
        QVERIFY(json["doubtful"].toArray().contains(QJsonArray{1, 1}));
        QVERIFY(json["warnings"][0].toString().contains("r1c1"));
        QVERIFY(onlyRecordIn(bytesOf(drawn(exampleA()))).doubts.isEmpty());
    }

    void gridsComeInReadingOrderAndSmallOnesLast()
    {
        Random random(3);
        const QList<Board> boards{exampleA(), random.disguise(exampleA()), random.disguise(exampleA()),
                                  solvedA()};
        const QList<io::Record> records =
            readAll(bytesOf(collage({1000, 1300}, {{{0, 0, 260, 260}, boards[3]},
                                                   {{0, 300, 480, 480}, boards[0]},
                                                   {{500, 280, 490, 490}, boards[1]},
                                                   {{0, 800, 480, 480}, boards[2]}})));
        QCOMPARE(records.size(), boards.size());
        for (qsizetype index = 0; index < boards.size(); ++index)
            QCOMPARE(records[index].board, boards[index]);
        QCOMPARE(records[1].part, "grid 2");
    }

    void aNeighbourThatIsCutOffIsAWarning()
    {
        const io::Record record = onlyRecordIn(
            bytesOf(collage({760, 500}, {{{0, 0, 500, 500}, exampleA()}, {{500, 0, 500, 500}, solvedA()}})));
        QCOMPARE(record.board, exampleA());
        QCOMPARE(record.warnings, QList<io::Diagnostic>{{io::Cause::OtherGridCutOff}});
    }

    void aGutterAndAColumnDoNotCompleteANeighbour()
    {
        for (const int columnsLost : {1, 2, 3, 4}) {
            QImage page(1200, 616, QImage::Format_RGB32);
            page.fill(Qt::white);
            QPainter painter(&page);
            painter.setCompositionMode(QPainter::CompositionMode_Darken);
            painter.drawImage(-56 * (columnsLost + 1) + 4, 0, drawn(solvedA()));
            painter.drawImage(56 * (9 - columnsLost) + 4, 0, drawn(exampleA()));
            painter.end();
            QCOMPARE(readingOf(bytesOf(page)), lineOf(exampleA()));
        }
    }

    void aGridThatTouchesACrosswordIsRead()
    {
        QImage page = drawn(Board(), {.lines = Qt::white, .side = 12, .innerLines = Qt::black});
        QPainter painter(&page);
        for (int line = 1; line <= 13; ++line)
            painter.drawLines(QList<QLine>{{56 * line, 56, 56 * line, 728}, {56, 56 * line, 728, 56 * line}});
        for (int at = 1; at <= 12; at += 3) {
            painter.fillRect(56 * at, 56 * 12, 56, 56, Qt::black);
            painter.fillRect(56 * 11, 56 * at, 56, 56, Qt::black);
        }
        painter.drawImage(54, 54, drawn(exampleA()).copy(54, 54, 508, 508));
        painter.end();
        QCOMPARE(readingOf(bytesOf(page)), lineOf(exampleA()));
    }

    void aGridWhoseBoxesAreOutOfPlaceIsDoubtfulAsAWhole()
    {
        // The first column is moved to the other side.
        const QImage whole = drawn(exampleA());
        QImage page = drawn(Board(), {.lines = Qt::white});
        QPainter painter(&page);
        painter.drawImage(56, 0, whole.copy(112, 0, 450, 616));
        painter.drawImage(506, 0, whole.copy(58, 0, 55, 616));
        painter.end();
        const io::Record record = onlyRecordIn(bytesOf(page));
        QCOMPARE(record.warnings.value(0).cause, io::Cause::GridMayBeShifted);
        QVERIFY(record.isAllDoubtful());
    }

    void aGridThatIsNotReadIsAWarning()
    {
        QImage page = collage({1100, 560}, {{{0, 0, 550, 550}, exampleA()}});
        QPainter(&page).drawImage(600, 0, drawn(exampleA(), {.side = 6}));
        QCOMPARE(onlyRecordIn(bytesOf(page)).warnings, QList<io::Diagnostic>{{io::Cause::OtherGridUnread}});
    }

    void whiteOnTransparentAndSixteenBitsAreRead()
    {
        QImage page(drawn(exampleA()).size(), QImage::Format_ARGB32);
        page.fill(Qt::white);
        page.setAlphaChannel(drawn(exampleA(), {Qt::black, Qt::white, Qt::white}));
        QCOMPARE(readingOf(bytesOf(page)), lineOf(exampleA()));

        QImage deep(6000, 5500, QImage::Format_RGBX64);
        deep.fill(Qt::white);
        QVERIFY(readingOf(bytesOf(deep)).startsWith("no 9x9 grid"));
    }

    void whatIsNoBoardIsRefusedByCause()
    {
        QImage crossword = drawn(Board());
        for (QPainter painter(&crossword); const Cell cell : allCells) {
            if (cell.index() % 7 == 0)
                painter.fillRect(56 * (cell.column() + 1), 56 * (cell.row() + 1), 56, 56, Qt::black);
        }
        const QByteArray jpeg = bytesOf(drawn(exampleA()), "jpeg");
        const QList<std::pair<QByteArray, QString>> cases{
            {bytesOf(drawn(exampleA(), {.side = 6})), "a 6x6 board"},
            {bytesOf(drawn(exampleA(), {.side = 12})), "a 12x12 board"},
            {bytesOf(photographed(drawn(exampleA(), {.side = 16}), 4)), "a 16x16 board"},
            {bytesOf(crossword), "a grid of letters or black squares"},
            {bytesOf(drawn(exampleA()).copy(0, 0, 616, 470)), "a grid is cut off"},
            {bytesOf(collage({300, 200}, {})), "no 9x9 grid"},
            {bytesOf(collage({3000, 1}, {})), "no 9x9 grid"},
            {jpeg.left(jpeg.size() * 9 / 10), "a damaged"},
            {"\x89PNG\r\n", "a damaged"},
            {QByteArray("\0\0\0\30ftypheic", 12), "a picture in the HEIC format"},
        };
        for (const auto& [bytes, cause] : cases)
            QCOMPARE(readingOf(bytes).left(cause.size()), cause);
    }

    void whatIsPastALimitIsRefusedWithThatLimit()
    {
        const auto blank = [](int side) {
            QImage image(side, side, QImage::Format_Mono);
            image.fill(0);
            return bytesOf(image);
        };
        QVERIFY(readingOf(blank(6000)).startsWith("no 9x9 grid"));
        QVERIFY(readingOf(blank(8001)).contains("limit of 64 megapixels"));
        QVERIFY(readingOf(blank(100).leftJustified((64 << 20) + 1)).contains("limit of 64 MiB"));
#ifdef SUDOKU_HAS_PDF
        QBuffer longPdf;
        longPdf.open(QIODevice::WriteOnly);
        QPdfWriter writer(&longPdf);
        QPainter painter(&writer);
        for (int page = 1; page < 1001; ++page)
            writer.newPage();
        painter.end();
        QVERIFY(readingOf(longPdf.data()).contains("more pages than the limit of 1000"));
#endif
    }

#if defined(SUDOKU_HAS_PDF) && defined(SUDOKU_HAS_ZIP)
    void picturesAndPagesKeepTheirOrderOnEveryCore()
    {
        QBuffer pdf;
        pdf.open(QIODevice::WriteOnly);
        QPdfWriter writer(&pdf);
        QPainter painter(&writer);
        painter.drawImage(QRect(0, 0, 6000, 6000), drawn(exampleA()));
        writer.newPage();
        writer.newPage();
        painter.drawImage(QRect(0, 0, 6000, 6000), drawn(exampleB()));
        painter.end();
        const QByteArray zip = zipOf({{"1.pdf", pdf.data()},
                                      {.name = "2.png", .bytes = "x", .isEncrypted = true},
                                      {"3.txt", lineOf(solvedA()).toUtf8()},
                                      {"4.png", bytesOf(drawn(exampleB()))}});
        for (const bool usesEveryCore : {false, true}) {
            QStringList read;
            for (const io::Record& record : readAll(zip, {.usesEveryCore = usesEveryCore}))
                read << record.part + ' ' + (record.error ? "error" : lineOf(record.board));
            QCOMPARE(read, QStringList({"1.pdf/page 1 " + lineOf(exampleA()), "1.pdf/page 2 error",
                                        "1.pdf/page 3 " + lineOf(exampleB()), "2.png error",
                                        "3.txt " + lineOf(solvedA()), "4.png " + lineOf(exampleB())}));
        }
    }
#endif

    void cornersThatAPersonGivesAreRead()
    {
        const io::Record refused = onlyRecordIn(bytesOf(drawn(exampleA(), {.lines = Qt::white})));
        QVERIFY(refused.error);
        QCOMPARE(io::readWithin(refused.picture, {{{56, 56}, {560, 56}, {560, 560}, {56, 560}}}).board,
                 exampleA());
        QVERIFY(io::readWithin(refused.picture, {{{56, 56}, {560, 560}, {560, 56}, {56, 560}}}).error);
    }

    void ourOwnPicturesReadBack()
    {
        QCOMPARE(readingOf(bytesOf(ui::BoardPicture{exampleB()}.toImage())), lineOf(exampleB()));
#ifdef SUDOKU_HAS_PDF
        QVERIFY(readingOf("%PDF-1.4\n").startsWith("a damaged"));
        std::mt19937 random(5);
        ui::Worksheet worksheet = ui::Worksheet::ofDuplicates(2, 4, random);
        worksheet.withAnswers = true;
        const QList<io::Record> records = readAll(worksheet.toPdf().value_or(""));
        QCOMPARE(records.size(), 8);
        for (qsizetype index = 0; index < 4; ++index) {
            QCOMPARE(records[index].board, worksheet.exercises[index].task.state.board);
            QCOMPARE(records[index + 4].board, worksheet.exercises[index].answer.state.board);
        }
        QCOMPARE(records[1].part, "page 1/grid 2");

        worksheet = ui::Worksheet::ofNewPuzzles(Difficulty::Easy, 4, random);
        for (ui::Worksheet::Exercise& exercise : worksheet.exercises) {
            const Candidates candidates(exercise.task.state.board);
            for (const Cell cell : allCells)
                exercise.task.state.notes[cell.index()] = candidates.at(cell);
        }
        const QList<io::Record> noted = readAll(worksheet.toPdf().value_or(""));
        for (qsizetype index = 0; index < 4; ++index)
            QCOMPARE(noted.value(index).board, worksheet.exercises[index].task.state.board);
        for (const io::Record& record : records.first(4) + noted)
            QCOMPARE(record.doubts.size(), 0);
#endif
    }
};

SUDOKU_TEST(PicturesTest)
#include "pictures_test.moc"
