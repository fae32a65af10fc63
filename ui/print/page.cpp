#include "ui/print/page.h"

#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLocale>
#include <QPagedPaintDevice>
#include <QPdfWriter>

namespace sudoku::ui {

namespace {

/// Even a title that is one long word must not run off the page.
QTextOption wrapping()
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

} // namespace

Page::Page(QPaintDevice& device)
    : m_painter(&device)
{
    constexpr qreal margin = 42;
    const qreal dotsPerPoint = device.logicalDpiX() / 72.0;
    m_painter.scale(dotsPerPoint, dotsPerPoint);
    m_room = QRectF(0, 0, device.width() / dotsPerPoint, device.height() / dotsPerPoint)
                 .adjusted(margin, margin, -margin, -margin);
}

void Page::useFont(int size, QFont::Weight weight)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(size);
    font.setWeight(weight);
    m_painter.setFont(font);
    m_painter.setPen(Theme::light().ink);
}

qreal Page::write(const QRectF& rect, const QString& text, int size, QFont::Weight weight)
{
    useFont(size, weight);
    m_painter.drawText(rect.adjusted(0, 0, 0, m_room.height()), text, wrapping());
    return rect.top() + m_painter.boundingRect(rect, text, wrapping()).height() + size * 0.4;
}

void Page::writeCaption(const QRectF& rect, const QString& text, const QString& aside, int size)
{
    useFont(size);
    m_painter.drawText(rect, Qt::AlignRight | Qt::AlignTop, aside);
    const auto widthOf = [&](const QString& words) {
        return QFontMetricsF(m_painter.font()).horizontalAdvance(words);
    };
    const qreal room = rect.width() - (aside.isEmpty() ? 0 : widthOf(aside) + size);
    for (int smaller = size - 1; smaller >= size * 3 / 4 && widthOf(text) > room; --smaller)
        useFont(smaller);
    m_painter.drawText(rect, Qt::AlignLeft | Qt::AlignTop,
                       QFontMetricsF(m_painter.font()).elidedText(text, Qt::ElideRight, room));
}

qreal Page::writeBlanks(const QRectF& rect, const QString& first, const QString& second)
{
    constexpr int size = 11;
    useFont(size);
    m_painter.setPen(QPen(Theme::light().ink, 0.5));
    const qreal base = rect.top() + 1.6 * size;
    const auto blank = [&](const QString& label, qreal left, qreal right) {
        m_painter.drawText(QPointF(left, base), label);
        const qreal start = left + m_painter.boundingRect(rect, label).width() + size / 2.0;
        m_painter.drawLine(QPointF(start, base + 2), QPointF(right, base + 2));
    };
    const qreal split = rect.left() + rect.width() * 0.65;
    blank(first, rect.left(), split - size);
    blank(second, split, rect.right());
    return base + 2;
}

void Page::writeFooter(const QString& text)
{
    useFont(9);
    m_painter.drawText(QRectF(m_room.left(), m_room.bottom() + 8, m_room.width(), 14), Qt::AlignCenter, text);
}

QPageSize usualPaper()
{
    const bool isAmerican = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    return QPageSize(isAmerican ? QPageSize::Letter : QPageSize::A4);
}

std::optional<QByteArray> pdfOf(const PrintJob& job, const QString& title, const Progress& progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QGuiApplication::applicationDisplayName());
    writer.setPageSize(usualPaper());
    return job(writer, progress) ? std::optional(buffer.data()) : std::nullopt;
}

} // namespace sudoku::ui
