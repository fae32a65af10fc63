#include "tests/support/pictures.h"

#include "tests/support/boards.h"
#include "tests/support/files.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>

namespace sudoku::test {

namespace {

constexpr int cellSide = 56;

void drawText(QPainter& painter, const QRect& rect, int digit, int size,
              Qt::Alignment alignment = Qt::AlignCenter)
{
    QFont font("DejaVu Sans");
    font.setPixelSize(size);
    painter.setFont(font);
    painter.drawText(rect, static_cast<int>(alignment), QString::number(digit));
}

void drawCell(QPainter& painter, const QRect& rect, std::optional<Digit> digit, const DrawingStyle& style)
{
    painter.setPen(style.tiles ? QPen(Qt::NoPen)
                               : QPen(style.innerLines.isValid() ? style.innerLines : style.lines));
    painter.setBrush(style.paper);
    if (style.tiles)
        painter.drawRoundedRect(rect.adjusted(2, 2, -2, -2), 6, 6);
    else
        painter.drawRect(rect);
    painter.setPen(style.ink);
    if (digit)
        drawText(painter, rect.adjusted(4, 2, -4, -2), digit->value(), style.digitSize, style.alignment);
    for (int note = rect.x() % 5; note < 9 && !digit && style.pencilMarks; note += 4)
        drawText(painter, {rect.topLeft() + QPoint(4 + note % 3 * 16, 4 + note / 3 * 16), QSize(16, 16)},
                 note + 1, 14);
}

/// Returns a digit as curves in the unit square. Each curve is four points, and a point two figures from 0
/// to 9.
QPainterPath penStrokesOf(int digit)
{
    static const QStringList curves{
        "23415060 60535649",          "13208094 94562819 19496899", "11909334 34969918",
        "40331516 16366696 63656759", "80604020 20221314 14929919", "70110949 49999317",
        "10305080 80644639 25455585", "70000455 55990919 19158470", "81100535 35557381 81767749"};
    QPainterPath path;
    for (const QString& curve : curves[digit - 1].split(' ')) {
        const auto point = [&](int at) {
            return QPointF(curve[2 * at].digitValue(), curve[2 * at + 1].digitValue()) / 9;
        };
        path.moveTo(point(0));
        path.cubicTo(point(1), point(2), point(3));
    }
    return path;
}

} // namespace

QImage drawn(const Board& board, const DrawingStyle& style)
{
    QImage image(QSize(cellSide, cellSide) * (style.side + 2), QImage::Format_RGB32);
    image.fill(style.tiles ? style.lines : style.paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing, style.tiles);
    painter.translate(cellSide, cellSide);
    for (int row = 0; row < style.side; ++row) {
        for (int column = 0; column < style.side; ++column)
            drawCell(painter, {column * cellSide, row * cellSide, cellSide, cellSide},
                     board.at({row % 9, column % 9}), style);
    }
    painter.setPen(QPen(style.lines, 3));
    const int length = style.side * cellSide;
    for (int line = 0; line <= length && !style.tiles; line += (style.side % 3 == 0 ? 3 : 4) * cellSide)
        painter.drawLines(QList<QLine>{{line, 0, line, length}, {0, line, length, line}});
    return image;
}

void writeByHand(QImage& page, Cell cell, const QString& digits)
{
    Random random(cell.index());
    const QSizeF size = digits.size() == 1 ? QSizeF(26, 42) : QSizeF(12, 20);
    QPointF corner =
        QPointF(cell.column() + 1, cell.row() + 1) * cellSide
        + (digits.size() == 1 ? QPointF(15 + random.below(7), 5 + random.below(7)) : QPointF(9, 6));
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QChar digit : digits) {
        const QTransform place(size.width(), 0, -random.below(5), size.height(), corner.x(), corner.y());
        painter.strokePath(place.map(penStrokesOf(digit.digitValue())), QPen(QColor(50, 60, 130), 1.8));
        corner.rx() += 16;
    }
}

std::pair<QImage, Board> halfSolvedPage()
{
    QImage page = drawn(exampleA());
    Board board = exampleA();
    QStringList marks{"17", "259", "48"};
    for (int count = 0; const Cell cell : allCells) {
        if (board.at(cell))
            continue;
        if (++count % 2 == 1) {
            board.set(cell, solvedA().at(cell));
            writeByHand(page, cell, QString::number(solvedA().values()[cell.index()]));
        } else if (!marks.isEmpty()) {
            writeByHand(page, cell, marks.takeFirst());
        }
    }
    return {page, board};
}

QImage photographed(const QImage& page, unsigned seed, int degrees, QSize size)
{
    Random random(seed);
    const qreal half = std::min(size.width(), size.height()) * 0.42;
    QPolygonF corners({{-half, -half}, {half, -half}, {half, half}, {-half, half}});
    for (QPointF& corner : corners) {
        corner.rx() += (random.below(21) - 10) * half / 100;
        corner.ry() += (random.below(21) - 10) * half / 100;
    }
    QTransform perspective;
    QTransform::quadToQuad(QPolygonF(QRectF(page.rect())).mid(0, 4), corners, perspective);

    QImage photograph(size, QImage::Format_RGB32);
    photograph.fill(QColor(120, 90, 60));
    QPainter painter(&photograph);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(perspective
                         * QTransform().translate(size.width() / 2.0, size.height() / 2.0).rotate(degrees));
    painter.drawImage(0, 0, page);
    painter.resetTransform();
    QLinearGradient shadow(0, 0, size.width(), size.height());
    shadow.setStops({{0, QColor(0, 0, 0, 20)}, {1, QColor(0, 0, 0, 170)}});
    painter.fillRect(photograph.rect(), shadow);
    painter.end();
    return photograph.scaled(size / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage overlaid(QImage page, const QImage& more)
{
    QPainter painter(&page);
    painter.setCompositionMode(QPainter::CompositionMode_Darken);
    painter.drawImage(0, 0, more);
    painter.end();
    return page;
}

io::Record onlyRecordIn(const QByteArray& bytes)
{
    const QList<io::Record> records = readAll(bytes, {.forEditor = true});
    return records.size() == 1 ? records[0] : io::Record::failed({io::Cause::TooManyMembers});
}

QByteArray bytesOf(const QImage& image, const char* format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

} // namespace sudoku::test
