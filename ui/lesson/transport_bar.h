#pragma once

#include "ui/lesson/lesson_commands.h"

#include <QWidget>

class QSlider;

namespace sudoku::ui {

class FlatButton;
class Projector;
class Session;

/// The bar under the lesson, with its buttons, the slider and the speed.
class TransportBar : public QWidget
{
    Q_OBJECT

public:
    TransportBar(const Session& session, const Projector& projector, Lesson& lesson, Guide& guide,
                 const LessonCommands& commands, QWidget* parent = nullptr);

private:
    void refresh();

    const Session& m_session;
    const Projector& m_projector;
    Lesson& m_lesson;
    Guide& m_guide;
    QList<QWidget*> m_hiddenWhenGuided; ///< the widgets that are hidden in the guided lesson
    QWidget* m_controls;
    QSlider* m_slider;
    FlatButton* m_speed;
};

} // namespace sudoku::ui
