#pragma once

#include "ui/lesson/lesson.h"

class QAction;
class QActionGroup;

namespace sudoku::ui {

/// What can be done in a lesson, each with its key. Buttons and the menu share these.
class LessonCommands : public QObject
{
    Q_OBJECT

public:
    LessonCommands(Lesson& lesson, Guide& guide, QObject* parent = nullptr);

    /// Returns an action for each method, and then one for the comparison.
    QList<QAction*> views() const;
    QAction* comparison() const { return views().constLast(); }
    /// Returns Start, Back, Play, Step, Next Unit and End.
    const QList<QAction*>& transport() const { return m_transport; }
    /// Returns Slower and Faster.
    const QList<QAction*>& speed() const { return m_speed; }

    /// The commands must be disabled outside a lesson, where the grid needs Space, Home and End.
    void setEnabled(bool enabled);
    bool isEnabled() const;
    /// Back and Step are the only commands that the guided lesson needs.
    bool isBackOrStep(const QAction* action) const { return action == m_back || action == m_step; }

private:
    void forward();
    void back();

    Lesson& m_lesson;
    Guide& m_guide;
    QActionGroup* m_views;
    QAction* m_back = nullptr;
    QAction* m_step = nullptr;
    QList<QAction*> m_transport;
    QList<QAction*> m_speed;
};

} // namespace sudoku::ui
