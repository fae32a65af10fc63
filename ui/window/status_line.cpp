#include "ui/window/status_line.h"

#include "core/io/board_words.h"
#include "ui/theme/label.h"

namespace sudoku::ui {

StatusLine::StatusLine(QWidget* parent)
    : QStatusBar(parent)
    , m_cursor(new Label(this, &Theme::quietInk))
    , m_keys(new Label(this, &Theme::quietInk))
{
    setSizeGripEnabled(false);
    for (QLabel* label : {m_cursor, m_keys}) {
        label->setWordWrap(false);
        label->setContentsMargins(6, 0, 6, 0);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_keys->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addWidget(m_cursor, 1);
    addWidget(m_keys, 3);
}

void StatusLine::showCursor(Cell cell)
{
    m_cursor->setText(io::BoardWords::capitalised(io::BoardWords::cell(cell)));
}

void StatusLine::showKeys(bool movesOn)
{
    m_keys->setText(movesOn ? tr("1–9 fills and moves on  ·  0 . Space skips  ·  Backspace goes back")
                            : tr("1–9 fills  ·  Delete empties  ·  Arrows move"));
}

void StatusLine::notify(const QString& message)
{
    showMessage(message, 8000);
}

} // namespace sudoku::ui
