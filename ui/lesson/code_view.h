#pragma once

#include "ui/lesson/scene.h"

#include <QWidget>

namespace sudoku::ui {

/// Shows the method's code above the live values. It scrolls to keep the current lines in view.
class CodeView : public QWidget
{
    Q_OBJECT

public:
    explicit CodeView(const Lesson& lesson);

    /// Returns the text size in pixels. While presenting it is never less than a back row can read.
    int textSize() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void refresh();
    int valueLines() const;
    int linesInView() const;
    /// Returns the first line in view, and the line after the last. A projector gets only the current
    /// section.
    std::pair<int, int> rangeInView() const;
    /// While presenting, they go without the indentation that all of them have.
    QStringList textInView() const;

    const Lesson& m_lesson;
    Code m_code;
    int m_scrolled = 0; ///< lines scrolled by the wheel; reset at the next step
};

} // namespace sudoku::ui
