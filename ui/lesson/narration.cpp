#include "ui/lesson/narration.h"

#include "ui/widgets/announce.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace sudoku::ui {

namespace {

/// A line never breaks within code.
QString htmlOf(const QString& text, const QString& codeFamily)
{
    QString html;
    for (bool isCode = false; const QString& part : text.split('`')) {
        const QString escaped = part.toHtmlEscaped().replace('\n', "<br>");
        html += isCode
                    ? QString("<span style=\"font-family: '%1'; font-weight: bold\">%2</span>")
                          .arg(codeFamily, QString(escaped).replace(' ', "&nbsp;").replace('-', "-&#x2060;"))
                    : escaped;
        isCode = !isCode;
    }
    return html;
}

} // namespace

Narration::Narration(QWidget* parent)
    : QLabel(parent)
{
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setWordWrap(true);
}

void Narration::say(const QString& text, int size, bool isAlarm)
{
    const bool isNew = std::exchange(m_said, text) != text;
    m_isAlarm = isAlarm;
    QFont sized = font();
    sized.setPixelSize(size);
    setFont(sized);
    const int margin = text.contains('\n') ? size / 2 : size / 4;
    setContentsMargins(isQuestion() ? size * 5 / 2 : size / 3, margin, size * 2 / 3, margin);
    setText(htmlOf(text, QFontInfo(fixedFont(sized)).family()));
    setAccessibleName(QString(text).remove('`'));
    if (isNew && isVisible())
        announce(this, accessibleName());
    update();
}

int Narration::heightOfLines(int count) const
{
    // Korean, and code, come from other fonts, whose lines can be higher.
    return qCeil(count * em(font()) * 1.3) + contentsMargins().top() + contentsMargins().bottom();
}

void Narration::paintEvent(QPaintEvent* event)
{
    const Theme& theme = Theme::current();
    if (const QColor ink = m_isAlarm ? theme.bad : theme.ink; palette().windowText().color() != ink) {
        QPalette colours = palette();
        colours.setColor(QPalette::WindowText, ink);
        setPalette(colours);
    }
    if (isQuestion()) {
        QPainter painter(this);
        paintCard(painter, rect(), theme.warningFill, theme.warning, 2);
        painter.setFont(scaled(font(), 2, QFont::Bold));
        painter.setPen(theme.warning);
        painter.drawText(QRect(0, 0, contentsMargins().left(), height()), Qt::AlignCenter, "?");
    }
    QLabel::paintEvent(event);
}

} // namespace sudoku::ui
