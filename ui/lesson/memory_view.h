#pragma once

#include "ui/lesson/lesson.h"

#include <QWidget>

namespace sudoku::ui {

/// A picture of what the method holds in memory after the current step, as large as will fit.
class MemoryView : public QWidget
{
    Q_OBJECT

public:
    explicit MemoryView(const Lesson& lesson, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Lesson& m_lesson;
};

} // namespace sudoku::ui
