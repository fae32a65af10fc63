#pragma once

#include "ui/lesson/lesson_commands.h"

#include <QWidget>

class QSlider;

namespace sudoku::ui {

class FlatButton;
class Session;

/// Under the lesson: its buttons, the slider and the speed.
class TransportBar : public QWidget
{
    Q_OBJECT

public:
    TransportBar(const Session& session, Lesson& lesson, Guide& guide, const LessonCommands& commands,
                 QWidget* parent = nullptr);

private:
    void refresh();

    const Session& m_session;
    Lesson& m_lesson;
    Guide& m_guide;
    QList<QWidget*> m_unguided; ///< what the guided lesson has no use for
    QSlider* m_slider;
    FlatButton* m_speed;
};

} // namespace sudoku::ui
