#pragma once

#include "ui/lesson/lesson_commands.h"

#include <QWidget>

namespace sudoku::ui {

class Label;
class Narration;
class Projector;

/// The top of a lesson: the slide's title and number, or else the choice of methods; and the narration.
class LessonHeader : public QWidget
{
    Q_OBJECT

public:
    LessonHeader(const Projector& projector, const Lesson& lesson, const Guide& guide,
                 const LessonCommands& commands, QWidget* parent = nullptr);

    /// Its height keeps room for the longest narration at the present width, so that nothing jumps between
    /// steps.
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    const Projector& m_projector;
    const Lesson& m_lesson;
    const Guide& m_guide;
    const LessonCommands& m_commands;
    QWidget* m_top;
    QWidget* m_methods;
    Label* m_title;
    Label* m_number;
    Narration* m_narration;
};

} // namespace sudoku::ui
