#pragma once

#include "ui/lesson/lesson.h"

#include <QWidget>

namespace sudoku::ui {

class Projector;

/// Shows the method's code above the live values. It scrolls to keep the current lines in view.
class CodeView : public QWidget
{
    Q_OBJECT

public:
    CodeView(const Projector& projector, const Lesson& lesson, QWidget* parent = nullptr);

    /// Returns the text size in pixels. While presenting it is never less than a back row can read.
    int textSize() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void refresh();
    int valueLines() const;
    int linesInView() const;
    /// Returns the range of lines that can be scrolled to. A projector gets only the current section.
    std::pair<int, int> range() const;
    int firstInView() const;
    /// While presenting, they go without the indentation that all of them have.
    QStringList textInView() const;

    const Projector& m_projector;
    const Lesson& m_lesson;
    QList<int> m_current;
    QStringList m_values;
    int m_scrolled = 0; ///< lines scrolled by the wheel; reset at the next step
};

} // namespace sudoku::ui
