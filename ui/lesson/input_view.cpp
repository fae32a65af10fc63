#include "ui/lesson/input_view.h"

#include "ui/lesson/projector.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace sudoku::ui {

InputView::InputView(const Projector& projector, const Lesson& lesson, QWidget* parent)
    : QWidget(parent)
    , m_projector(projector)
    , m_lesson(lesson)
{
    setObjectName("input");
    setAccessibleName(tr("Input"));
    connect(&lesson, &Lesson::changed, this, &InputView::refresh);
    connect(&projector, &Projector::changed, this, &InputView::refresh);
}

int InputView::textSize() const
{
    return m_projector.textSize(*this) * 7 / 8;
}

void InputView::refresh()
{
    setFixedHeight(textSize() * 47 / 5);
    update();
}

void InputView::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void InputView::paintEvent(QPaintEvent* /*event*/)
{
    const Reading* reading = m_lesson.reading();
    if (!reading)
        return;
    constexpr int perLine = 18;
    const Theme& theme = Theme::current();
    const int size = textSize();
    const QSizeF place(size * 0.9, size);
    const QPointF corner((width() - perLine * place.width()) / 2, (height() - 9 * place.height()) / 2);
    QPainter painter(this);
    paintCard(painter, rect(), theme.surface, theme.border);
    QFont font = fixedFont(this->font());
    font.setPixelSize(size);
    painter.setFont(font);
    for (int index = 0; const char character : reading->text()) {
        const int line = index / perLine;
        const QRectF rect(corner + QPointF(index % perLine * place.width(), line * place.height()), place);
        const bool isLast = ++index == reading->count();
        if (index <= reading->count())
            painter.fillRect(rect, isLast ? theme.accent : theme.accentFill);
        painter.setPen(isLast ? theme.surface : (character == '\n' ? theme.quietInk : theme.ink));
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip,
                         character == '\n' ? QString(u'↵') : QChar::fromLatin1(character));
    }
}

} // namespace sudoku::ui
