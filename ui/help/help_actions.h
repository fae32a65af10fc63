#pragma once

class QMenu;
class QWidget;

namespace sudoku::ui {

/// Adds the manual, the table of keys, and About.
void addHelpActions(QMenu* menu, QWidget* window);

} // namespace sudoku::ui
