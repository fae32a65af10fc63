#pragma once

#include <QList>

#include <functional>

class QAction;
class QMainWindow;
class QMenu;

namespace sudoku::ui {

class GridView;
struct Workspace;

/// Shows the session's list beside the grid whenever it has one, and adds the commands for it. `contextMenu`
/// gives what a right click on a row offers.
void addListActions(QMenu* listMenu, QMenu* viewMenu, Workspace& workspace, GridView& grid,
                    QMainWindow* window, const std::function<QList<QAction*>()>& contextMenu);

} // namespace sudoku::ui
