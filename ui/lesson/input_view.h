#pragma once

#include "ui/lesson/lesson.h"

#include <QWidget>

namespace sudoku::ui {

class Projector;

/// Shows the text that a slide's program is reading, and how far it has got.
class InputView : public QWidget
{
    Q_OBJECT

public:
    InputView(const Projector& projector, const Lesson& lesson, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// It is a little smaller than the code's, so that the whole loop fits below on a wide screen.
    int textSize() const;
    void refresh();

    const Projector& m_projector;
    const Lesson& m_lesson;
};

} // namespace sudoku::ui
