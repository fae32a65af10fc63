#pragma once

#include "ui/lesson/code_actions.h"
#include "ui/lesson/lesson_commands.h"
#include "ui/lesson/projector.h"

class QMenu;

namespace sudoku::ui {

class GridView;
class LessonHeader;
class LessonPanel;
class Session;
class TransportBar;

/// "Guided Lesson", "Step Through", "Fool the Sum", "Hide the Answer" and "Present".
class ClassroomActions : public QObject
{
    Q_OBJECT

public:
    ClassroomActions(Session& session, GridView& grid, QWidget* window);

    void addTo(QMenu* menu, QMenu* copyAsMenu);

    /// These stand over, beside and under the board in a lesson. Each is made on first use.
    QWidget* header(QWidget* parent);
    QWidget* panel(QWidget* parent);
    QWidget* footer(QWidget* parent);

private:
    void stepThrough(bool on);
    void foolTheSum();
    void leave();
    void onModeChanged();
    void onBoardChanged();
    void showSlide();
    void showSpotlight();

    Session& m_session;
    GridView& m_grid;
    Projector m_projector;
    Lesson m_lesson;
    Guide m_guide;
    LessonCommands m_commands{m_lesson, m_guide, this};
    CodeActions m_code{m_session, m_lesson, this};
    LessonHeader* m_header = nullptr;
    LessonPanel* m_panel = nullptr;
    TransportBar* m_footer = nullptr;
};

struct Workspace;

/// Fills the Classroom menu. `place` gets the lesson's header, panel and footer whenever a lesson starts.
void addClassroomActions(QMenu* menu, QMenu* copyAsMenu, Workspace& workspace, GridView& grid,
                         const std::function<void(QWidget*, QWidget*, QWidget*)>& place);

} // namespace sudoku::ui
