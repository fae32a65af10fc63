#include "tests/support/pictures.h"

#include "tests/support/boards.h"

#include <QBuffer>
#include <QPainter>

namespace sudoku::test {

namespace {

constexpr int cellSide = 56;

void drawText(QPainter& painter, const QRect& rect, int digit, int size)
{
    QFont font("DejaVu Sans");
    font.setPixelSize(size);
    painter.setFont(font);
    painter.drawText(rect, Qt::AlignCenter, QString::number(digit));
}

void drawCell(QPainter& painter, const QRect& rect, std::optional<Digit> digit, const DrawingStyle& style)
{
    painter.setPen(style.tiles ? QPen(Qt::NoPen) : QPen(style.lines));
    painter.setBrush(style.paper);
    if (style.tiles)
        painter.drawRoundedRect(rect.adjusted(2, 2, -2, -2), 6, 6);
    else
        painter.drawRect(rect);
    painter.setPen(style.ink);
    if (digit)
        drawText(painter, rect, digit->value(), cellSide * 2 / 3);
    for (int note = rect.x() % 5; note < 9 && !digit && style.pencilMarks; note += 4)
        drawText(painter, {rect.topLeft() + QPoint(4 + note % 3 * 16, 4 + note / 3 * 16), QSize(16, 16)},
                 note + 1, 14);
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

QByteArray bytesOf(const QImage& image, const char* format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

} // namespace sudoku::test
