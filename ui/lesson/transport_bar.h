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
    TransportBar(const Session& session, Lesson& lesson, const LessonCommands& commands,
                 QWidget* parent = nullptr);

private:
    void follow();

    Lesson& m_lesson;
    QSlider* m_slider;
    FlatButton* m_speed;
};

} // namespace sudoku::ui
