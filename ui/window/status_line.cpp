#include "ui/window/status_line.h"

#include "core/io/board_words.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/label.h"

#include <utility>

namespace sudoku::ui {

constexpr QStringView hintSeparator = u"  ·  ";

StatusLine::StatusLine(QWidget* parent)
    : QStatusBar(parent)
    , m_cursor(new Label(this, &Theme::quietInk))
    , m_keys(new Label(this, &Theme::quietInk))
{
    setSizeGripEnabled(false);
    m_cursor->setObjectName("cursorPlace");
    for (QLabel* label : {m_cursor, m_keys}) {
        label->setWordWrap(false);
        label->setContentsMargins(6, 0, 6, 0);
    }
    m_keys->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_keys->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(m_cursor);
    addWidget(m_keys, 1);
    connect(this, &QStatusBar::messageChanged, this,
            [this](const QString& message) { announce(this, message); });
}

void StatusLine::showCursor(Cell cell)
{
    m_cursor->setText(io::BoardWords::capitalised(io::BoardWords::cell(cell)));
}

void StatusLine::showKeys(GridView::Mode mode)
{
    if (std::exchange(m_mode, mode) != mode)
        fitHints();
}

void StatusLine::resizeEvent(QResizeEvent* event)
{
    QStatusBar::resizeEvent(event);
    fitHints();
}

void StatusLine::fitHints()
{
    const int room = width() - m_cursor->sizeHint().width() - 3 * em(font());
    QStringList hints{tr("1–9 fills"), tr("Delete empties"), tr("Arrows move")};
    if (m_mode == GridView::Mode::Notes)
        hints = {tr("1–9 adds or removes a note"), tr("Delete empties"), tr("Arrows move")};
    else if (m_mode == GridView::Mode::Lesson)
        hints = {tr("Space plays"), tr("Page Down steps"), tr("N next unit"), tr("F11 presents"),
                 tr("Esc leaves")};
    else if (m_mode == GridView::Mode::MovingOn)
        hints = {tr("1–9 fills and moves on"), tr("0 . Space skips"), tr("Backspace goes back")};
    while (!hints.isEmpty() && m_keys->fontMetrics().horizontalAdvance(hints.join(hintSeparator)) > room)
        hints.removeLast();
    m_keys->setText(hints.join(hintSeparator));
}

void StatusLine::notify(const QString& message)
{
    showMessage(message, 8000);
}

} // namespace sudoku::ui
