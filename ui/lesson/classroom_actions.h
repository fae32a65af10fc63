#pragma once

#include "ui/lesson/code_actions.h"
#include "ui/lesson/lesson_commands.h"

class QMenu;

namespace sudoku::ui {

class GridView;
class LessonPanel;
class Session;
class TransportBar;

/// The lesson and its guide, "Fool the Sum", "Hide the Answer" and "Present".
class ClassroomActions : public QObject
{
    Q_OBJECT

public:
    ClassroomActions(Session& session, GridView& grid, QWidget* window);

    void addTo(QMenu* menu, QMenu* copyAsMenu);

    /// The panel stands beside the board in a lesson, the footer under it. Each is made on first use.
    QWidget* panel(QWidget* parent);
    QWidget* footer(QWidget* parent);

private:
    void foolTheSum();
    void leave();
    void onModeChanged();
    void onBoardChanged();
    void showSlide();
    void showSpotlight();

    Session& m_session;
    GridView& m_grid;
    Lesson m_lesson;
    Guide m_guide;
    LessonCommands m_commands{m_lesson, m_guide, this};
    CodeActions m_code{m_session, m_lesson, this};
    LessonPanel* m_panel = nullptr;
    TransportBar* m_footer = nullptr;
};

} // namespace sudoku::ui
