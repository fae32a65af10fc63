#pragma once

class QMenu;
class QWidget;

namespace sudoku::ui {

class GridView;
struct Workspace;

/// Adds Undo, the clipboard, Clear, and how typing moves. Returns the Copy As menu.
QMenu* fillEditMenu(QMenu* menu, Workspace& workspace, GridView& grid, QWidget* window);

} // namespace sudoku::ui
