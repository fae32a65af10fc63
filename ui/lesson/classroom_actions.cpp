#include "ui/lesson/classroom_actions.h"

#include "core/methods/fool_the_sum.h"
#include "ui/grid/grid_view.h"
#include "ui/lesson/examples.h"
#include "ui/lesson/lesson_panel.h"
#include "ui/lesson/transport_bar.h"
#include "ui/session/session.h"
#include "ui/widgets/actions.h"

#include <QShortcut>

namespace sudoku::ui {

ClassroomActions::ClassroomActions(Session& session, GridView& grid, QWidget* window)
    : QObject(window)
    , m_session(session)
    , m_grid(grid)
{
    m_commands.setEnabled(false);
    new QShortcut(Qt::Key_Escape, window, this, &ClassroomActions::leave);
    connect(&session, &Session::modeChanged, this, &ClassroomActions::followMode);
    connect(&session, &Session::sheetChanged, this, &ClassroomActions::followBoard);
    connect(&m_lesson, &Lesson::changed, this, [this] {
        if (m_session.mode() == Mode::Lesson)
            m_grid.setSpotlight(m_lesson.spotlight());
    });
}

void ClassroomActions::addTo(QMenu* menu)
{
    QAction* lesson = addSwitch(menu, "lesson", tr("&Lesson"), {Qt::Key_F5}, this,
                                [this](bool on) { m_session.setMode(on ? Mode::Lesson : Mode::Digits); });
    QMenu* controls = menu->addMenu(tr("Lesson &Controls"));
    for (const QList<QAction*>& group : {m_commands.views(), m_commands.transport(), m_commands.speed()}) {
        controls->addActions(group);
        controls->addSeparator();
    }
    addCommand(menu, "foolTheSum", tr("&Fool the Sum"), {Qt::Key_F6}, this, &ClassroomActions::foolTheSum);
    menu->addSeparator();
    QAction* hide = addSwitch(menu, "hideAnswer", tr("&Hide the Answer"), {Qt::Key_H, Qt::Key_F8}, &m_session,
                              &Session::setAnswerHidden);
    QAction* present =
        addSwitch(menu, "present", tr("&Present"), {Qt::Key_F11}, &m_session, &Session::setPresenting);
    connect(&m_session, &Session::modeChanged, this, [=, this] {
        lesson->setChecked(m_session.mode() == Mode::Lesson);
        hide->setChecked(m_session.isAnswerHidden());
        present->setChecked(m_session.isPresenting());
    });
}

QWidget* ClassroomActions::panel(QWidget* parent)
{
    if (!m_panel) {
        m_panel = new LessonPanel(m_session, m_lesson, m_commands, parent);
        connect(m_panel, &LessonPanel::foolingRequested, this, &ClassroomActions::foolTheSum);
        connect(m_panel, &LessonPanel::solvedExampleRequested, this,
                [this] { m_session.showCopy(Example::boardOf("solved")); });
    }
    return m_panel;
}

QWidget* ClassroomActions::footer(QWidget* parent)
{
    if (!m_footer)
        m_footer = new TransportBar(m_session, m_lesson, m_commands, parent);
    return m_footer;
}

void ClassroomActions::foolTheSum()
{
    const Document& shown = m_session.active();
    const Board solved = shown.verdict() == Verdict::Solved ? shown.board() : Example::boardOf("solved");
    m_session.showCopy(sudoku::foolTheSum(solved).value_or(solved));
    m_commands.views().at(static_cast<int>(Method::Sum))->trigger();
}

void ClassroomActions::leave()
{
    if (m_session.isPresenting())
        m_session.setPresenting(false);
    else if (m_session.mode() == Mode::Lesson)
        m_session.setMode(Mode::Digits);
}

void ClassroomActions::followMode()
{
    const bool inLesson = m_session.mode() == Mode::Lesson;
    // Hiding the answer or presenting must not lose the place in the lesson.
    if (inLesson == m_commands.isEnabled())
        return;
    m_commands.setEnabled(inLesson);
    if (inLesson) {
        followBoard();
    } else {
        m_lesson.setPlaying(false);
        m_grid.setSpotlight(std::nullopt);
    }
    m_grid.setFocus();
}

void ClassroomActions::followBoard()
{
    if (m_session.mode() == Mode::Lesson)
        m_lesson.setBoard(m_session.active().board());
}

} // namespace sudoku::ui
