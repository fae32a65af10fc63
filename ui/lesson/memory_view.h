#pragma once

#include "ui/lesson/lesson.h"

#include <QWidget>

namespace sudoku::ui {

/// A picture of what the method holds in memory after the current step, as wide as the view.
class MemoryView : public QWidget
{
    Q_OBJECT

public:
    explicit MemoryView(const Lesson& lesson);

    /// Returns the size of its smallest text, in pixels.
    int textSize() const;
    /// Returns the width at which its text has the size that the lesson wants.
    int wantedWidth() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// All 27 masks would be too small for a projector, which gets only the three in use.
    bool showsAllMasks() const;
    qreal scale() const;
    void refresh();

    const Lesson& m_lesson;
};

} // namespace sudoku::ui
