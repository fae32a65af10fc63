#pragma once

class QMenu;
class QWidget;

namespace sudoku::ui {

struct Workspace;

/// Lets boards in and out by the clipboard, and in by drag and drop on `window`. Returns the Copy As menu.
QMenu* addTransferActions(QMenu* menu, Workspace& workspace, QWidget* window);

} // namespace sudoku::ui
