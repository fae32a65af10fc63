#include "ui/lesson/code_view.h"

#include "ui/session/session.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QWheelEvent>

namespace sudoku::ui {

namespace {

constexpr qreal lineSpacing = 1.16;
constexpr int valueLines = 2;
/// The width of the longest line of any listing, with the margins, in multiples of the font size.
constexpr qreal codeWidth = 26.5;

} // namespace

CodeView::CodeView(const Session& session, const Lesson& lesson, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_lesson(lesson)
{
    setObjectName("code");
    setAccessibleName(tr("Code"));
    connect(&lesson, &Lesson::changed, this, &CodeView::refresh);
    refresh();
}

int CodeView::textSize() const
{
    const int fitting = std::min(static_cast<int>(width() / codeWidth), em(font()) * 5 / 4);
    return std::max(fitting, m_session.isPresenting() ? legibleSize(*this) : 1);
}

void CodeView::refresh()
{
    const Listing& listing = m_lesson.listing();
    const Step* step = m_lesson.step();
    m_current.clear();
    m_values.clear();
    m_scrolled = 0;
    if (m_lesson.phase() >= Lesson::Phase::Answer && m_lesson.trace().answer) {
        m_current << static_cast<int>(listing.lines().lastIndexOf(QRegularExpression(" *return [Tt]rue;?")));
    } else if (step) {
        m_current = listing.linesOf(*step);
        m_values = listing.valuesAt(*step, m_lesson.board(), m_lesson.hidesBox());
    }
    setAccessibleDescription(
        (listing.lines().value(m_current.value(0, -1)) + ' ' + m_values.join(' ')).simplified());
    update();
}

int CodeView::linesInView() const
{
    return std::max(1, static_cast<int>(height() / (textSize() * lineSpacing) - 0.6) - valueLines);
}

int CodeView::firstInView() const
{
    // The view ends with the loop, so that it stands still while the loop goes round.
    const int count = static_cast<int>(m_lesson.listing().lines().size());
    const int last = m_lesson.step() ? m_lesson.listing().lastLineOfLoop(m_current.value(0)) : 0;
    const int first = std::min(last + 1 - linesInView(), m_current.value(0));
    return std::clamp(std::clamp(first, 0, count) + m_scrolled, 0, std::max(0, count - linesInView()));
}

void CodeView::wheelEvent(QWheelEvent* event)
{
    const int before = firstInView();
    const int step = event->angleDelta().y() < 0 ? 1 : -1;
    m_scrolled += step;
    if (firstInView() == before)
        m_scrolled -= step;
    update();
}

void CodeView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    paintCard(painter, rect(), theme.surface, theme.border);
    QFont code = fixedFont(font());
    code.setPixelSize(textSize());
    // Fonts differ in width, and a line must not be cut off.
    if (const qreal needed = QFontMetricsF(code).horizontalAdvance(QString(43, '0')); needed > width())
        code.setStretch(static_cast<int>(100 * width() / needed));
    painter.setFont(code);

    const qreal lineHeight = textSize() * lineSpacing;
    QRectF line(1, lineHeight * 0.15, width() - 2, lineHeight);
    const auto write = [&](const QString& text, const QColor& ink) {
        painter.setPen(ink);
        painter.drawText(line.adjusted(textSize() / 2.0, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, text);
        line.translate(0, lineHeight);
    };
    const QStringList& lines = m_lesson.listing().lines();
    const int first = firstInView();
    for (int index = first; index < first + linesInView(); ++index) {
        if (m_current.contains(index)) {
            painter.fillRect(line, theme.accentFill);
            painter.fillRect(QRectF(line.topLeft(), QSizeF(lineHeight / 5, lineHeight)), theme.accent);
        }
        write(lines.value(index), theme.ink);
    }
    const qreal rule = height() - (valueLines + 0.3) * lineHeight;
    if (const qreal share = rule / static_cast<qreal>(lines.size()); lines.size() > linesInView())
        painter.fillRect(QRectF(width() - 5, 3 + first * share, 3, linesInView() * share - 6), theme.border);
    painter.fillRect(QRectF(1, rule, width() - 2, 1), theme.border);
    line.moveTop(rule + lineHeight * 0.15);
    code.setBold(true);
    painter.setFont(code);
    for (const QString& text : std::as_const(m_values))
        write(text, theme.accent);
}

} // namespace sudoku::ui
