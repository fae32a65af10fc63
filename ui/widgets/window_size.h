#pragma once

#include <QSize>

class QWidget;

namespace sudoku::ui {

/// Gives a window this size, or as much of it as its screen has, and moves it as far as it must go to be
/// wholly on that screen. It does nothing to a window that is maximised or full screen.
void resizeWithinScreen(QWidget* window, QSize size);

} // namespace sudoku::ui
