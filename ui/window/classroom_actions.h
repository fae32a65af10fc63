#pragma once

#include "ui/lesson/lesson_commands.h"
#include "ui/window/window_parts.h"

class QMenu;

namespace sudoku::ui {

class LessonPanel;
class TransportBar;

/// The lesson, "Fool the sum" and "Hide the answer".
class ClassroomActions : public QObject
{
    Q_OBJECT

public:
    explicit ClassroomActions(const WindowParts& parts);

    void addTo(QMenu* menu);

    /// False if there was no lesson to leave.
    bool leaveLesson();

private:
    void setInLesson(bool inLesson);
    void createLessonParts();
    void foolTheSum();
    void followBoard();
    void followAnswerHidden();

    WindowParts m_parts;
    Lesson m_lesson;
    LessonCommands m_commands{m_lesson, this};
    QAction* m_inLesson = nullptr;
    QAction* m_hideAnswer = nullptr;
    LessonPanel* m_panel = nullptr; ///< made for the first lesson, as is the bar
    TransportBar* m_transport = nullptr;
};

} // namespace sudoku::ui
