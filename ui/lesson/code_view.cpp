#include "ui/lesson/code_view.h"

#include "ui/widgets/theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QWheelEvent>

namespace sudoku::ui {

namespace {

constexpr qreal lineSpacing = 1.16;
/// The width of the longest line of any listing, with the margins, in multiples of the font size.
constexpr qreal codeWidth = 26.5;

/// Draws a line of code in its colours, from the left of `rect`.
void paintCode(QPainter& painter, const QRectF& rect, const QString& code)
{
    static const QRegularExpression token(
        R"(\b(?<keyword>for|while|if|in|not|or|return|continue|def|static|new|throws)\b)"
        R"(|\b(?<type>int|bool|boolean|void|list|Board)\b)"
        R"(|(?<literal>\b(?:\d+|[Tt]rue|[Ff]alse|EOF)\b|'[^']*'|"[^"]*")|\w+|\S)");
    const Theme& theme = Theme::current();
    const qreal advance = QFontMetricsF(painter.font()).horizontalAdvance('0');
    for (const auto& match : token.globalMatch(code)) {
        QColor ink = theme.ink;
        for (const auto& [kind, colour] :
             {std::pair{u"keyword", theme.accent}, {u"type", theme.good}, {u"literal", theme.warning}})
            ink = match.hasCaptured(kind) ? colour : ink;
        painter.setPen(ink);
        painter.drawText(rect.translated(advance * static_cast<qreal>(match.capturedStart()), 0),
                         Qt::AlignVCenter | Qt::TextDontClip, match.captured());
    }
}

} // namespace

CodeView::CodeView(const Lesson& lesson)
    : m_lesson(lesson)
    , m_code(codeOf(lesson))
{
    setObjectName("code");
    setAccessibleName(tr("Code"));
    connect(&lesson, &Lesson::changed, this, &CodeView::refresh);
    refresh();
}

int CodeView::textSize() const
{
    const int wanted = textSizeIn(m_lesson, *this);
    return m_lesson.session().isPresenting() ? wanted
                                             : std::clamp(static_cast<int>(width() / codeWidth), 1, wanted);
}

void CodeView::refresh()
{
    m_code = codeOf(m_lesson);
    m_scrolled = 0;
    setAccessibleDescription(
        (m_code.listing.lines().value(m_code.marked.value(0, -1)) + ' ' + m_code.variables.join(' '))
            .simplified());
    update();
}

int CodeView::valueLines() const
{
    return std::max(2, static_cast<int>(m_code.variables.size()));
}

int CodeView::linesInView() const
{
    return std::max(1, static_cast<int>(height() / (textSize() * lineSpacing) - 0.6) - valueLines());
}

std::pair<int, int> CodeView::rangeInView() const
{
    const int current = m_code.marked.value(0);
    const Listing::Section section = m_code.listing.sectionOf(current);
    const auto [start, end] = m_lesson.session().isPresenting()
                                  ? std::pair(section.first, section.end)
                                  : std::pair(0, static_cast<int>(m_code.listing.lines().size()));
    // The view ends with the loop, so that it stands still while the loop goes round.
    const int last = std::max(section.lastOfLoop, current);
    const int wanted = std::max(start, std::min(last + 1 - linesInView(), current));
    const int first = std::clamp(wanted + m_scrolled, start, std::max(start, end - linesInView()));
    return {first, std::min(end, first + linesInView())};
}

QStringList CodeView::textInView() const
{
    const auto [first, end] = rangeInView();
    QStringList lines = m_code.listing.lines().mid(first, end - first);
    const auto isIndented = [](const QString& line) { return line.isEmpty() || line.startsWith(' '); };
    while (m_lesson.session().isPresenting() && !lines.join("").isEmpty()
           && std::ranges::all_of(lines, isIndented)) {
        for (QString& line : lines)
            line.remove(0, 1);
    }
    return lines;
}

void CodeView::wheelEvent(QWheelEvent* event)
{
    const int before = rangeInView().first;
    const int step = event->angleDelta().y() < 0 ? 1 : -1;
    m_scrolled += step;
    if (rangeInView().first == before)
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
    const QStringList shown = textInView();
    const QString longest = std::ranges::max(shown + m_code.variables, {}, &QString::size) + "  ";
    if (const qreal needed = QFontMetricsF(code).horizontalAdvance(longest); needed > width())
        code.setStretch(static_cast<int>(100 * width() / needed));
    painter.setFont(code);

    const qreal lineHeight = textSize() * lineSpacing;
    QRectF line(1, lineHeight * 0.15, width() - 2, lineHeight);
    const int first = rangeInView().first;
    for (int index = first; const QString& text : shown) {
        if (m_code.marked.contains(index++)) {
            painter.fillRect(line, theme.accentFill);
            painter.fillRect(QRectF(line.topLeft(), QSizeF(lineHeight / 5, lineHeight)), theme.accent);
        }
        paintCode(painter, line.translated(textSize() / 2.0, 0), text);
        line.translate(0, lineHeight);
    }
    const QStringList& lines = m_code.listing.lines();
    const qreal rule = height() - (valueLines() + 0.3) * lineHeight;
    if (const qreal share = rule / static_cast<qreal>(lines.size()); lines.size() > shown.size())
        painter.fillRect(
            QRectF(width() - 5, 3 + first * share, 3, static_cast<qreal>(shown.size()) * share - 6),
            theme.border);
    painter.fillRect(QRectF(1, rule, width() - 2, 1), theme.border);
    line.moveTop(rule + lineHeight * 0.15);
    code.setBold(true);
    painter.setFont(code);
    painter.setPen(theme.ink);
    for (const QString& text : std::as_const(m_code.variables)) {
        painter.drawText(line.translated(textSize() / 2.0, 0), Qt::AlignVCenter | Qt::TextDontClip, text);
        line.translate(0, lineHeight);
    }
}

} // namespace sudoku::ui
