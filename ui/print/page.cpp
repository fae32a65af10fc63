#include "ui/print/page.h"

#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLocale>
#include <QPagedPaintDevice>
#include <QPdfWriter>

namespace sudoku::ui {

Page::Page(QPagedPaintDevice& device)
    : m_painter(&device)
{
    constexpr qreal margin = 42;
    const qreal dotsPerPoint = device.logicalDpiX() / 72.0;
    m_painter.scale(dotsPerPoint, dotsPerPoint);
    m_room = QRectF(0, 0, device.width() / dotsPerPoint, device.height() / dotsPerPoint)
                 .adjusted(margin, margin, -margin, -margin);
}

qreal Page::write(const QRectF& rect, const QString& text, int size, QFont::Weight weight)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(size);
    font.setWeight(weight);
    m_painter.setFont(font);
    m_painter.setPen(Theme::light().ink);
    QRectF used;
    m_painter.drawText(rect, Qt::TextWordWrap, text, &used);
    return rect.top() + used.height() + size * 0.4;
}

QByteArray pdfOf(const PrintJob& job, const QString& title)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QGuiApplication::applicationDisplayName());
    writer.setPageSize(QPageSize(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem
                                     ? QPageSize::Letter
                                     : QPageSize::A4));
    job(writer);
    return buffer.data();
}

} // namespace sudoku::ui
