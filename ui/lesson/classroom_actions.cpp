#include "ui/lesson/classroom_actions.h"

#include "ui/grid/grid_view.h"
#include "ui/lesson/example_actions.h"
#include "ui/lesson/examples.h"
#include "ui/lesson/lesson_header.h"
#include "ui/lesson/lesson_panel.h"
#include "ui/lesson/transport_bar.h"
#include "ui/session/session.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"

#include <QShortcut>

namespace sudoku::ui {

ClassroomActions::ClassroomActions(Session& session, GridView& grid, QWidget* window)
    : QObject(window)
    , m_session(session)
    , m_grid(grid)
    , m_projector(session, *window)
{
    m_commands.setEnabled(false);
    new QShortcut(Qt::Key_Escape, window, this, &ClassroomActions::leave);
    for (const auto change :
         {&Session::modeChanged, &Session::answerHiddenChanged, &Session::presentingChanged})
        connect(&session, change, this, &ClassroomActions::onModeChanged);
    connect(&session, &Session::boardChanged, this, &ClassroomActions::onBoardChanged);
    connect(&m_lesson, &Lesson::changed, this, &ClassroomActions::showSpotlight);
    connect(&m_guide, &Guide::changed, this, &ClassroomActions::showSlide);
}

void ClassroomActions::addTo(QMenu* menu, QMenu* copyAsMenu)
{
    QAction* guided = addSwitch(menu, "guidedLesson", tr("&Guided Lesson"), {Qt::SHIFT | Qt::Key_F5}, this,
                                [this](bool on) {
                                    if (on)
                                        m_guide.start();
                                    else
                                        m_session.setMode(Mode::Digits);
                                });
    QAction* steps = addSwitch(menu, "stepThrough", tr("&Step Through"), {Qt::Key_F5}, this,
                               &ClassroomActions::stepThrough);
    QMenu* controls = menu->addMenu(tr("Lesson &Controls"));
    for (const QList<QAction*>& group : {m_commands.views(), m_commands.transport(), m_commands.speed()}) {
        controls->addActions(group);
        controls->addSeparator();
    }
    m_code.addTo(menu, copyAsMenu);
    addCommand(menu, "foolTheSum", tr("&Fool the Sum"), {Qt::Key_F6}, this, &ClassroomActions::foolTheSum);
    menu->addSeparator();
    QAction* hide = addSwitch(menu, "hideAnswer", tr("&Hide the Answer"), {Qt::Key_F8}, &m_session,
                              &Session::setAnswerHidden);
    QAction* present =
        addSwitch(menu, "present", tr("&Present"), {Qt::Key_F11}, &m_session, &Session::setPresenting);

    const auto updateActions = [=, this] {
        const bool inLesson = m_session.mode() == Mode::Lesson;
        const bool presenting = m_session.isPresenting();
        const auto keys = [](Qt::Key always, Qt::Key also, bool when) {
            return when ? QList<QKeySequence>{always, also} : QList<QKeySequence>{always};
        };
        controls->menuAction()->setVisible(inLesson);
        guided->setChecked(m_guide.slide() != nullptr);
        steps->setChecked(inLesson && !m_guide.slide());
        hide->setChecked(m_session.isAnswerHidden());
        hide->setShortcuts(keys(Qt::Key_F8, Qt::Key_H, inLesson || presenting));
        present->setChecked(presenting);
        // A clicker sends F5 and Esc in turn. In a lesson they start and end the presentation, and keep the
        // place.
        steps->setShortcut(inLesson ? QKeySequence() : QKeySequence(Qt::Key_F5));
        present->setShortcuts(keys(Qt::Key_F11, Qt::Key_F5, inLesson && !presenting));
    };
    for (const auto change :
         {&Session::modeChanged, &Session::answerHiddenChanged, &Session::presentingChanged})
        connect(&m_session, change, this, updateActions);
    connect(&m_guide, &Guide::changed, this, updateActions);
    updateActions();
}

QWidget* ClassroomActions::header(QWidget* parent)
{
    if (!m_header)
        m_header = new LessonHeader(m_projector, m_lesson, m_guide, m_commands, parent);
    return m_header;
}

QWidget* ClassroomActions::panel(QWidget* parent)
{
    if (!m_panel) {
        m_panel = new LessonPanel(m_session, m_projector, m_lesson, m_guide, m_commands,
                                  {m_code.nextLanguage(), m_code.copyCode()}, parent);
        connect(m_panel, &LessonPanel::foolingRequested, this, &ClassroomActions::foolTheSum);
        connect(m_panel, &LessonPanel::solvedExampleRequested, this,
                [this] { m_session.showLessonCopy(Example::boardOf("solved")); });
    }
    return m_panel;
}

QWidget* ClassroomActions::footer(QWidget* parent)
{
    if (!m_footer)
        m_footer = new TransportBar(m_session, m_projector, m_lesson, m_guide, m_commands, parent);
    return m_footer;
}

void ClassroomActions::stepThrough(bool on)
{
    // From the guided lesson, the teacher goes on by hand with the slide's board and method.
    if (on)
        m_guide.stop();
    m_session.setMode(on ? Mode::Lesson : Mode::Digits);
}

void ClassroomActions::foolTheSum()
{
    const Document& shown = m_session.active();
    const Board solved = shown.verdict() == Verdict::Solved ? shown.board() : Example::boardOf("solved");
    m_lesson.setBoardBeforeFooling(solved);
    m_session.showLessonCopy(Example::fooled(solved).value_or(solved));
    m_commands.views().at(static_cast<int>(Method::Sum))->trigger();
}

void ClassroomActions::leave()
{
    if (m_session.isPresenting())
        m_session.setPresenting(false);
    else if (m_session.mode() == Mode::Lesson)
        m_session.setMode(Mode::Digits);
}

void ClassroomActions::onModeChanged()
{
    const bool inLesson = m_session.mode() == Mode::Lesson;
    // Hiding the answer or presenting must not lose the place in the lesson.
    if (inLesson == m_commands.isEnabled()) {
        showSpotlight();
        return;
    }
    m_commands.setEnabled(inLesson);
    if (inLesson) {
        onBoardChanged();
    } else {
        m_lesson.setPlaying(false);
        m_grid.setSpotlight(std::nullopt);
        if (m_guide.slide()) {
            m_guide.stop();
            m_session.setAnswerHidden(false);
        }
    }
    m_grid.setFocus();
}

void ClassroomActions::onBoardChanged()
{
    if (m_session.mode() != Mode::Lesson)
        return;
    m_lesson.setBoard(m_session.active().board());
    if (m_session.active().state().hasDoubt())
        m_session.notices().post(
            {Topic::BoardRead,
             tr("This board is in doubt. The method’s answer is only about the digits as they were read.")});
}

void ClassroomActions::showSlide()
{
    const Slide* slide = m_guide.slide();
    if (!slide) {
        m_lesson.setSlide(std::nullopt);
        return;
    }
    m_lesson.setBoardBeforeFooling(Example::boardOf("solved"));
    m_session.showLessonCopy(slide->board);
    m_session.setAnswerHidden(slide->hidesAnswer);
    m_commands.views().at(static_cast<int>(slide->method))->trigger();
    if (slide->view == Slide::Comparison)
        m_commands.comparison()->trigger();
    m_lesson.setSlide(*slide);
}

void ClassroomActions::showSpotlight()
{
    if (m_session.mode() == Mode::Lesson)
        m_grid.setSpotlight(m_lesson.spotlight(m_session.isAnswerHidden()));
}

void addClassroomActions(QMenu* menu, QMenu* copyAsMenu, Workspace& workspace, GridView& grid,
                         const std::function<void(QWidget*, QWidget*, QWidget*)>& place)
{
    QWidget* area = grid.parentWidget();
    (new ExampleActions(workspace.session, workspace.opener, area))->addTo(menu);
    menu->addSeparator();
    auto* classroom = new ClassroomActions(workspace.session, grid, menu->parentWidget()->window());
    classroom->addTo(menu, copyAsMenu);
    QObject::connect(&workspace.session, &Session::modeChanged, classroom, [=, &workspace] {
        if (workspace.session.mode() == Mode::Lesson)
            place(classroom->header(area), classroom->panel(area), classroom->footer(area));
    });
}

} // namespace sudoku::ui
