#pragma once

#include <functional>

class QMenu;
class QWidget;

namespace sudoku::ui {

class GridView;
struct Workspace;

/// Fills the Classroom menu. When the first lesson starts, `place` gets the widgets that stand over, beside
/// and under the board. They are children of the grid's parent.
void addClassroomActions(QMenu* menu, QMenu* copyAsMenu, Workspace& workspace, GridView& grid,
                         const std::function<void(QWidget* header, QWidget* panel, QWidget* footer)>& place);

} // namespace sudoku::ui
