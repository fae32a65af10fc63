#pragma once

#include "ui/lesson/lesson_commands.h"

#include <QWidget>

class QSlider;

namespace sudoku::ui {

class FlatButton;
class Session;

/// The bar under the lesson, with its buttons, the slider and the speed.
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
    QList<QWidget*> m_hiddenWhenGuided; ///< the widgets that are hidden in the guided lesson
    QSlider* m_slider;
    FlatButton* m_speed;
};

} // namespace sudoku::ui
