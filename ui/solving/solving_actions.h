#pragma once

#include <QString>

#include <functional>

class QMenu;
class QWidget;

namespace sudoku::ui {

class GridView;
struct Workspace;

/// Adds the commands for working on a puzzle: new ones, locks, notes, checking, hints and the solution.
/// `showBadNews` gets what one has found about the board on show, such as "1 entry is wrong". Returns the
/// widget for under the verdict, which shows the answer to the last command, and buttons for those that are
/// of use.
QWidget* addSolvingActions(QMenu* menu, Workspace& workspace, GridView& grid,
                           const std::function<void(const QString&)>& showBadNews);

} // namespace sudoku::ui
