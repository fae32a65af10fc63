#include "ui/lesson/code_view.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace sudoku::ui {

CodeView::CodeView(const Lesson& lesson, QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Code"));
    const auto follow = [this, &lesson] {
        m_listing = Listing::of(lesson);
        setAccessibleDescription(
            (m_listing.lines.value(m_listing.current) + ' ' + m_listing.values.join(' ')).simplified());
        update();
    };
    connect(&lesson, &Lesson::changed, this, follow);
    follow();
}

void CodeView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr qreal charactersAcross = 50.5; // the longest line of any method, and the margins
    const Theme& theme = Theme::current();
    QPainter painter(this);
    paintCard(painter, rect(), theme.surface, theme.border);

    const qreal lineHeight =
        height() / (static_cast<qreal>(m_listing.lines.size() + m_listing.values.size()) + 0.9);
    QFont code = fixedFont(font());
    const qreal advance = QFontMetricsF(scaled(code, 100.0 / em(code))).horizontalAdvance('0') / 100;
    code.setPixelSize(
        std::max(1, static_cast<int>(std::min(lineHeight / 1.15, width() / (charactersAcross * advance)))));
    painter.setFont(code);

    QRectF line(1, lineHeight * 0.25, width() - 2, lineHeight);
    const auto write = [&](const QString& text, const QColor& ink) {
        painter.setPen(ink);
        painter.drawText(line.adjusted(code.pixelSize() * advance, 0, 0, 0),
                         Qt::AlignVCenter | Qt::TextDontClip, text);
        line.translate(0, lineHeight);
    };
    for (int index = 0; const QString& text : std::as_const(m_listing.lines)) {
        if (index++ == m_listing.current) {
            painter.fillRect(line, theme.accentFill);
            painter.fillRect(QRectF(line.topLeft(), QSizeF(lineHeight / 5, lineHeight)), theme.accent);
        }
        write(text, theme.ink);
    }
    painter.fillRect(QRectF(1, line.top() + lineHeight * 0.2, width() - 2, 1), theme.border);
    line.translate(0, lineHeight * 0.4);
    code.setBold(true);
    painter.setFont(code);
    for (const QString& text : std::as_const(m_listing.values))
        write(text, theme.accent);
}

} // namespace sudoku::ui
