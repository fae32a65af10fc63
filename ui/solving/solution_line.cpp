#include "ui/solving/solution_line.h"

#include "core/io/solver_words.h"
#include "ui/solving/solution_worker.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/label.h"

#include <QVBoxLayout>

namespace sudoku::ui {

SolutionLine::SolutionLine(const SolutionWorker& worker, const QList<QAction*>& commands, QWidget* parent)
    : QWidget(parent)
    , m_worker(worker)
    , m_text(new Label(this, &Theme::quietInk))
{
    m_text->setObjectName("solutions");
    auto* buttons = new QHBoxLayout;
    for (QAction* command : commands) {
        FlatButton* button = buttonFor(command);
        button->setCompact();
        buttons->addWidget(button);
        connect(command, &QAction::enabledChanged, button, &QWidget::setVisible);
        button->setHidden(true);
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 0, 0);
    column->addWidget(m_text);
    column->addLayout(buttons);
    connect(&worker, &SolutionWorker::answerChanged, this, &SolutionLine::refresh);
}

void SolutionLine::say(const QString& text)
{
    m_said = text;
    refresh();
}

void SolutionLine::refresh()
{
    const std::optional<Analysis>& answer = m_worker.answer();
    const bool unsolvable = answer && answer->solutions.count == SolutionCount::None;
    m_text->setInk(m_said.isEmpty() ? (unsolvable ? &Theme::warning : &Theme::quietInk) : &Theme::ink);
    m_text->announce(m_said.isEmpty() && answer ? io::SolverWords::count(answer->solutions.count) : m_said);
}

} // namespace sudoku::ui
