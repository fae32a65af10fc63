#include "ui/model/row_facts.h"
#include "ui/print/worksheet.h"
#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>

#include <cmath>

namespace sudoku::ui {

namespace {

/// Makes the painter measure in points, whatever its device's resolution. Returns the area within the
/// margins.
QRectF measureInPoints(QPainter& painter)
{
    constexpr qreal margin = 42;
    const QPaintDevice& device = *painter.device();
    const qreal dotsPerPoint = device.logicalDpiX() / 72.0;
    painter.scale(dotsPerPoint, dotsPerPoint);
    return QRectF(0, 0, device.width() / dotsPerPoint, device.height() / dotsPerPoint)
        .adjusted(margin, margin, -margin, -margin);
}

QFontMetricsF useFont(QPainter& painter, int size, QFont::Weight weight = QFont::Normal)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(size);
    font.setWeight(weight);
    painter.setFont(font);
    painter.setPen(Theme::light().ink);
    return QFontMetricsF(font);
}

/// Writes wrapping text at the top of `rect`, and returns its bottom. Even one long word stays on the page.
qreal writeParagraph(QPainter& painter, const QRectF& rect, const QString& text)
{
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.drawText(rect, text, wrapping);
    return painter.boundingRect(rect, text, wrapping).bottom();
}

/// Writes one line in `rect`: `text` at its left, smaller or cut short if need be, and `aside` at its right.
void writeCaption(QPainter& painter, const QRectF& rect, const QString& text, const QString& aside, int size)
{
    QFontMetricsF metrics = useFont(painter, size);
    painter.drawText(rect, Qt::AlignRight | Qt::AlignTop, aside);
    const qreal room = rect.width() - (aside.isEmpty() ? 0 : metrics.horizontalAdvance(aside) + size);
    for (int smaller = size - 1; smaller >= size * 3 / 4 && metrics.horizontalAdvance(text) > room; --smaller)
        metrics = useFont(painter, smaller);
    painter.drawText(rect, Qt::AlignLeft | Qt::AlignTop, metrics.elidedText(text, Qt::ElideRight, room));
}

/// Writes `label` at the start of `line`, and rules the rest.
void writeBlank(QPainter& painter, const QLineF& line, const QString& label)
{
    const qreal width = useFont(painter, 11).horizontalAdvance(label);
    painter.drawText(line.p1() - QPointF(0, 2), label);
    painter.setPen(QPen(Theme::light().ink, 0.5));
    painter.drawLine(line.p1() + QPointF(width + 6, 0), line.p2());
}

/// Where the board in place `index` of a page goes, with its caption above it.
QRectF placeOn(const QRectF& room, int perPage, int index)
{
    const qreal gap = perPage > 6 ? 18 : 28;
    const bool isWide = room.width() > room.height();
    const int shortSide = static_cast<int>(std::sqrt(perPage));
    const int columns = isWide ? perPage / shortSide : shortSide;
    const int rows = perPage / columns;
    const QSizeF slot((room.width() + gap) / columns, (room.height() + gap) / rows);
    const int row = index / columns;
    return {room.topLeft() + QPointF(index % columns * slot.width(), row * slot.height()),
            slot - QSizeF(gap, gap)};
}

} // namespace

void Worksheet::paintExercise(QPainter& painter, qsizetype index, const QRectF& slot) const
{
    const Exercise& exercise = exercises[index];
    QString aside = exercise.verdict;
    if (aside.isEmpty() && withCaptions)
        aside =
            exercise.remark ? *exercise.remark : RowWords::difficulty(gradeOf(exercise.task.state.puzzle()));
    const QString number = isSingle ? QString() : QString("(%1)  ").arg(index + 1);
    const QStringList findings = perPage == 1 ? exercise.findings : QStringList();

    // A caption has one line whatever its title, so that all grids are of one size.
    const int textSize = std::min(slot.width(), slot.height()) < 180 ? 8 : 11;
    const qreal line = textSize * 1.6;
    const qreal height = slot.height() - line * (1 + findings.size());
    const qreal side = std::min(slot.width(), height);
    const QRectF caption(slot.center().x() - side / 2, slot.top() + (height - side) / 4, side, line);
    writeCaption(painter, caption, number + (withCaptions ? exercise.task.title : QString()), aside,
                 textSize);
    exercise.task.paint(painter, {caption.left(), caption.bottom(), side, side});
    useFont(painter, textSize - 1);
    writeParagraph(painter, slot.adjusted(0, caption.bottom() + side + line / 2 - slot.top(), 0, line),
                   findings.join('\n'));
}

void Worksheet::paintPage(QPainter& painter, QRectF room, qsizetype number) const
{

    useFont(painter, 14, QFont::Bold);
    room.setTop(writeParagraph(painter, room, heading) + 14);
    if (withNameLine) {
        const QLineF line = QLineF(room.topLeft(), room.topRight()).translated(0, 20);
        writeBlank(painter, {line.p1(), line.pointAt(0.63)}, tr("Name"));
        writeBlank(painter, {line.pointAt(0.65), line.p2()}, tr("Date"));
        room.setTop(line.y1() + 14);
    }
    for (int place = 0; place < perPage && number * perPage + place < exercises.size(); ++place)
        paintExercise(painter, number * perPage + place, placeOn(room, perPage, place));
}

bool Worksheet::print(QPagedPaintDevice& device, QPainter& painter, const Progress& progress) const
{
    const Worksheet back = withAnswers ? key(12) : Worksheet();
    const qsizetype total = pageCount() + back.pageCount();
    const QRectF room = measureInPoints(painter);
    const QRectF footer(room.left(), room.bottom() + 8, room.width(), 14);
    for (qsizetype number = 0; number < total; ++number) {
        if (!progress(number, total))
            return false;
        if (number > 0)
            device.newPage();
        if (total > 1)
            writeCaption(painter, footer, {}, QString::number(number + 1), 9);
        if (number < pageCount())
            paintPage(painter, room, number);
        else
            back.paintPage(painter, room, number - pageCount());
    }
    return true;
}

std::optional<QByteArray> Worksheet::toPdf(const Progress& progress) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(heading);
    writer.setCreator(QGuiApplication::applicationDisplayName());
    writer.setPageSize(paper);
    QPainter painter(&writer);
    return print(writer, painter, progress) && painter.end() ? std::optional(buffer.data()) : std::nullopt;
}

QImage Worksheet::firstPage(int height) const
{
    // The page is painted at twice the size of its points, and then made smaller, so that thin lines stay.
    constexpr int resolution = 144;
    QImage image(paper.sizePixels(resolution), QImage::Format_RGB32);
    image.setDotsPerMeterX(qRound(resolution / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    image.fill(Qt::white);
    QPainter painter(&image);
    paintPage(painter, measureInPoints(painter), 0);
    painter.end();
    return image.scaledToHeight(height, Qt::SmoothTransformation);
}

} // namespace sudoku::ui
