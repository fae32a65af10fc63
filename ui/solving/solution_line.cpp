#include "ui/solving/solution_line.h"

#include "ui/widgets/action_button.h"
#include "ui/widgets/label.h"

#include <QVBoxLayout>

namespace sudoku::ui {

SolutionLine::SolutionLine(const QList<QAction*>& commands, QWidget* parent)
    : QWidget(parent)
    , m_text(new Label(this))
{
    m_text->setObjectName("advice");
    m_text->hide();
    auto* column = new QVBoxLayout(this);
    // The height must never be 0, or Qt 6.4 stops repainting what the widget uncovers when it shrinks.
    column->setContentsMargins(2, 1, 0, 0);
    column->addSpacing(1);
    column->addWidget(m_text);
    for (QAction* command : commands) {
        FlatButton* button = buttonFor(command);
        button->setCompact();
        column->addWidget(button, 0, Qt::AlignLeft);
        connect(command, &QAction::enabledChanged, button, &QWidget::setVisible);
        button->setVisible(command->isEnabled());
    }
}

void SolutionLine::say(const QString& text)
{
    m_text->setVisible(!text.isEmpty());
    m_text->announce(text);
}

} // namespace sudoku::ui
