#include "ui/window/classroom_actions.h"

#include "core/methods/fool_the_sum.h"
#include "ui/grid/grid_view.h"
#include "ui/lesson/examples.h"
#include "ui/lesson/lesson_panel.h"
#include "ui/lesson/transport_bar.h"
#include "ui/widgets/actions.h"
#include "ui/window/board_area.h"

#include <QMainWindow>

namespace sudoku::ui {

ClassroomActions::ClassroomActions(const WindowParts& parts)
    : QObject(parts.window)
    , m_parts(parts)
{
    m_commands.setEnabled(false);
    connect(&parts.model, &BoardModel::boardChanged, this, &ClassroomActions::followBoard);
    connect(&m_lesson, &Lesson::changed, this, [this] {
        if (m_inLesson->isChecked())
            m_parts.grid->setSpotlight(m_lesson.spotlight());
    });
}

void ClassroomActions::addTo(QMenu* menu)
{
    m_inLesson = addSwitch(menu, "lesson", tr("&Lesson"), {Qt::Key_F5}, this, &ClassroomActions::setInLesson);
    QMenu* controls = menu->addMenu(tr("Lesson &Controls"));
    for (const QList<QAction*>& group : {m_commands.views(), m_commands.transport(), m_commands.speed()}) {
        controls->addActions(group);
        controls->addSeparator();
    }
    addCommand(menu, "foolTheSum", tr("&Fool the Sum"), {Qt::Key_F6}, this, &ClassroomActions::foolTheSum);
    menu->addSeparator();
    m_hideAnswer = addSwitch(menu, "hideAnswer", tr("&Hide the Answer"), {Qt::Key_H, Qt::Key_F8}, this,
                             &ClassroomActions::followAnswerHidden);
}

bool ClassroomActions::leaveLesson()
{
    const bool wasInLesson = m_inLesson->isChecked();
    m_inLesson->setChecked(false);
    return wasInLesson;
}

void ClassroomActions::setInLesson(bool inLesson)
{
    if (!m_panel)
        createLessonParts();
    m_commands.setEnabled(inLesson);
    m_parts.stage->setLesson(inLesson ? m_transport : nullptr, inLesson ? m_panel : nullptr);
    followAnswerHidden();
    if (inLesson) {
        followBoard();
    } else {
        m_lesson.setPlaying(false);
        m_parts.model.setStandIn(std::nullopt);
        m_parts.grid->setSpotlight(std::nullopt);
    }
    m_parts.grid->setFocus();
}

void ClassroomActions::createLessonParts()
{
    m_panel = new LessonPanel(m_lesson, m_commands, m_parts.stage);
    m_transport = new TransportBar(m_lesson, m_commands, m_parts.stage);
    connect(m_panel, &LessonPanel::foolingRequested, this, &ClassroomActions::foolTheSum);
    connect(m_panel, &LessonPanel::solvedExampleRequested, this,
            [this] { m_parts.model.setStandIn(Example::boardOf("solved")); });
}

void ClassroomActions::foolTheSum()
{
    const Board& shown = m_parts.model.board();
    const Board solved = verdictOf(shown) == Verdict::Solved ? shown : Example::boardOf("solved");
    m_inLesson->setChecked(true);
    m_parts.model.setStandIn(sudoku::foolTheSum(solved));
    m_commands.views().at(static_cast<int>(Method::Sum))->trigger();
}

void ClassroomActions::followBoard()
{
    if (!m_inLesson->isChecked())
        return;
    m_lesson.setBoard(m_parts.model.board());
    m_panel->setOnCopy(m_parts.model.showsStandIn());
}

void ClassroomActions::followAnswerHidden()
{
    const bool hidden = m_hideAnswer->isChecked();
    m_parts.model.setClassroomState(hidden, m_inLesson->isChecked());
    if (m_panel) {
        m_panel->setAnswerHidden(hidden);
        m_transport->setAnswerHidden(hidden);
    }
}

} // namespace sudoku::ui
