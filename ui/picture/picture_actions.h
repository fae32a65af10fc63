#pragma once

#include <functional>

class QMenu;
class QWidget;

namespace sudoku::ui {

class GridView;
struct Workspace;

// Each of these returns a row of buttons for under the verdict, which shows only while it is of use.

/// Adds the commands that settle a board's doubts.
QWidget* addDoubtActions(QMenu* menu, Workspace& workspace, GridView& grid);

/// Adds the commands for the picture that a board was read from. `setHidden` hides or shows that.
QWidget* addPictureActions(QMenu* menu, Workspace& workspace, GridView& grid,
                           const std::function<void(bool)>& setHidden);

} // namespace sudoku::ui
