// Grids that are not what they first seem: bent, irregular or mirrored.

#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QImageWriter>
#include <QPainter>
#include <QtEndian>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Example A with heavy lines between the regions, which have a letter for each cell.
QImage withRegions(const QByteArray& regions)
{
    QImage page = drawn(exampleA(), {.lines = Qt::white});
    QPainter painter(&page);
    const auto regionAt = [&](int row, int column) {
        return std::min(row, column) < 0 || std::max(row, column) > 8 ? ' ' : regions[9 * row + column];
    };
    for (int line = 0; line <= 9; ++line) {
        for (int step = 0; step < 9; ++step) {
            painter.setPen(QPen(Qt::black, regionAt(step, line - 1) == regionAt(step, line) ? 1 : 3));
            painter.drawLine(56 * QPoint(line + 1, step + 1), 56 * QPoint(line + 1, step + 2));
            painter.setPen(QPen(Qt::black, regionAt(line - 1, step) == regionAt(line, step) ? 1 : 3));
            painter.drawLine(56 * QPoint(step + 1, line + 1), 56 * QPoint(step + 2, line + 1));
        }
    }
    return page;
}

/// An open book, whose right page turns away by `angle` radians as it nears the spine.
QImage openBook(const QImage& left, const QImage& right, double angle)
{
    QImage book(1400, 760, QImage::Format_RGB32);
    book.fill(Qt::white);
    QPainter painter(&book);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(40, 70, left);
    double x = 1300;
    for (int column = right.width() - 1; column >= 0; --column) {
        const double turn = angle * std::pow(1 - static_cast<double>(column) / right.width(), 2);
        x -= std::cos(turn);
        painter.drawImage(QRectF(x, 70 + 30 * turn * turn, 1, right.height() - 20 * turn * turn), right,
                          QRectF(column, 0, 1, right.height()));
    }
    return book;
}

/// Returns a PNG or a WebP with this EXIF orientation.
QByteArray withOrientation(const QImage& image, const QByteArray& format, char orientation)
{
    const QByteArray exif =
        QByteArray::fromHex("4d4d002a 00000008 0001 0112 0003 00000001 00") + orientation + QByteArray(6, 0);
    QByteArray bytes = bytesOf(image, format);
    // A decoder skips a PNG's optional chunk whose checksum is wrong, so any will do.
    if (format == "png")
        return bytes.insert(33, QByteArray::fromHex("0000001a") + "eXIf" + exif + "csum");
    bytes += "EXIF" + QByteArray::fromHex("1a000000") + exif;
    qToLittleEndian<quint32>(bytes.size() - 8, bytes.data() + 4);
    return bytes;
}

} // namespace

class GridsTest : public QObject
{
    Q_OBJECT

private slots:
    void aJigsawIsRefused()
    {
        const QByteArrayList jigsaws{
            "aaabccccc aaabbbccc addddbbbc aadeeeebb ddddeffff ggeeeefii hgggffffi hhhgggiii hhhhhgiii",
            "aaaabbccc aaabbbccc aabbbbccc dddeeefff dddeeefff dddeeefff ggghhhiii ggghhhiii ggghhhiii"};
        for (QByteArray regions : jigsaws) {
            const QImage page = withRegions(regions.replace(" ", ""));
            for (const QImage& image : {page, photographed(page, 1), photographed(page, 2, 80)})
                QCOMPARE(onlyRecordIn(bytesOf(image)).error, io::Diagnostic{io::Cause::Jigsaw});
        }
    }

    void aGridThatCurvesIntoTheSpineIsReadOrMentioned()
    {
        for (const double angle : {0.6, 0.9, 1.1, 1.3, 1.5, 1.7}) {
            const QList<io::Record> records =
                readAll(bytesOf(openBook(drawn(exampleA()), drawn(solvedA()), angle)));
            QCOMPARE(records[0].board, exampleA());
            if (records.size() == 1)
                QCOMPARE(records[0].warnings, QList<io::Diagnostic>{{io::Cause::OtherGridUnread}});
            else
                QVERIFY(records[1].board == solvedA() || !records[1].doubts.isEmpty());
        }
    }

    void aMirroredOrientationIsFollowed()
    {
        const QImage page = drawn(exampleA());
        const QList<std::pair<char, QTransform>> orientations{{2, QTransform::fromScale(-1, 1)},
                                                              {4, QTransform::fromScale(1, -1)},
                                                              {5, QTransform(0, 1, 1, 0, 0, 0)},
                                                              {6, QTransform().rotate(-90)},
                                                              {7, QTransform(0, -1, -1, 0, 0, 0)}};
        for (const QByteArray format : {"png", "webp"}) {
            if (!QImageWriter::supportedImageFormats().contains(format))
                QSKIP("Qt has no plug-in for WebP");
            for (const auto& [orientation, stored] : orientations) {
                const io::Record record =
                    onlyRecordIn(withOrientation(page.transformed(stored), format, orientation));
                QCOMPARE(record.board, exampleA());
                QVERIFY(record.picture.crossings.first().manhattanLength() < page.width() / 2.0);
            }
        }
    }
};

SUDOKU_TEST(GridsTest)
#include "grids_test.moc"
