#pragma once

class QMenu;
class QWidget;

namespace sudoku::ui {

struct Workspace;

/// Adds the commands that set the puzzles that boards are marked against, and take them away again.
void addMarkingActions(QMenu* menu, Workspace& workspace, QWidget* window);

} // namespace sudoku::ui
