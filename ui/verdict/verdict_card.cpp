#include "ui/verdict/verdict_card.h"

#include <QEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace sudoku::ui {

VerdictCard::VerdictCard(QWidget* parent)
    : QWidget(parent)
    , m_headline(new Label(this, &Theme::ink, 1.45, QFont::Bold))
    , m_solutions(new Label(this, &Theme::ink, 1.45, QFont::Bold))
    , m_detail(new Label(this))
{
    setFocusPolicy(Qt::TabFocus); // so that a screen reader can come back to it
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_headline);
    column->addWidget(m_solutions);
    column->addWidget(m_detail);
    m_solutions->setObjectName("solutions");
    updateSpacing();
}

void VerdictCard::present(Tone tone, const QString& headline, const QString& detail, const QString& solutions)
{
    m_headline->announce(headline);
    m_detail->setText(detail);
    m_solutions->setVisible(!solutions.isEmpty());
    m_solutions->announce(solutions);
    setAccessibleName(headline + ", " + (solutions.isEmpty() ? detail : solutions + ", " + detail));
    if (tone == m_tone)
        return;
    m_tone = tone;
    m_headline->setInk(ink());
    m_solutions->setInk(tone == Tone::Warning ? &Theme::warning
                                              : (tone == Tone::Fine ? &Theme::quietInk : ink()));
    updateSpacing();
    update();
}

void VerdictCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    if (m_tone == Tone::Good || m_tone == Tone::Bad)
        paintCard(painter, rect(), m_tone == Tone::Good ? theme.goodFill : theme.badFill, theme.*ink());
    else if (m_tone >= Tone::Unsure)
        paintCard(painter, rect(), theme.warningFill, theme.warning);
    else
        paintCard(painter, rect(), theme.surface, theme.border);
    if (hasFocus())
        paintCard(painter, rect(), Qt::transparent, theme.accent, 3);
    if (m_tone == Tone::Neutral)
        return;

    const qreal size = em(font());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(m_headline->x() + size / 2, m_headline->y() + m_headline->height() / 2.0);
    if (m_tone >= Tone::Unsure) {
        painter.setFont(m_headline->font());
        painter.setPen(theme.warning);
        painter.drawText(QRectF(-size, -size, 2 * size, 2 * size), Qt::AlignCenter,
                         m_tone == Tone::Unsure ? "?" : "!");
        return;
    }
    painter.scale(size / 10, size / 10);
    painter.setPen(
        QPen(m_tone == Tone::Bad ? theme.bad : theme.good, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (m_tone == Tone::Bad)
        painter.drawLines(QList<QLineF>{{-4, -4, 4, 4}, {-4, 4, 4, -4}});
    else
        painter.drawPolyline(QPolygonF({{-4.5, 0.5}, {-1.5, 4}, {5, -4}}));
}

void VerdictCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        updateSpacing();
    QWidget::changeEvent(event);
}

void VerdictCard::updateSpacing()
{
    const int unit = em(font());
    layout()->setContentsMargins(unit, unit * 3 / 4, unit, unit * 3 / 4);
    layout()->setSpacing(unit / 3);
    for (Label* label : {m_headline, m_solutions})
        label->setIndent(m_tone == Tone::Neutral ? 0 : unit * 8 / 5);
}

Label::Ink VerdictCard::ink() const
{
    if (m_tone == Tone::Bad)
        return &Theme::bad;
    return m_tone == Tone::Good ? &Theme::good : &Theme::ink;
}

} // namespace sudoku::ui
