#include "ui/widgets/label.h"

#include "ui/widgets/announce.h"

#include <QEvent>

#include <utility>

namespace sudoku::ui {

Label::Label(QWidget* parent, Ink ink, qreal scale, QFont::Weight weight)
    : QLabel(parent)
    , m_ink(ink)
    , m_scale(scale)
    , m_weight(weight)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setForegroundRole(QPalette::WindowText); // on a button it would be ButtonText
    setInk(ink);
    setFont(scaled(parent->font(), scale, weight));
    parent->installEventFilter(this);
}

void Label::setInk(Ink ink)
{
    m_ink = ink;
    QPalette colours = palette();
    if (colours.color(QPalette::WindowText) != Theme::current().*ink) {
        colours.setColor(QPalette::WindowText, Theme::current().*ink);
        setPalette(colours);
    }
}

void Label::announce(const QString& text)
{
    setText(text);
    if (isVisible() && !text.isEmpty() && std::exchange(m_announced, text) != text)
        ui::announce(this, text);
}

void Label::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        setInk(m_ink);
    QLabel::changeEvent(event);
}

bool Label::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        setFont(scaled(parentWidget()->font(), m_scale, m_weight));
    return QLabel::eventFilter(watched, event);
}

} // namespace sudoku::ui
