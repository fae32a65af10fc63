#pragma once

#include <QList>

class QAction;
class QMenu;
class QWidget;

namespace sudoku::ui {

struct Workspace;

/// Adds New, Open, the recent files, Restore and Save.
void addFileActions(QMenu* menu, Workspace& workspace, QWidget* window);

/// Makes the ways in that stand beside an empty board: a button for each of `commands`, and one for the last
/// file.
QWidget* createWelcome(Workspace& workspace, const QList<QAction*>& commands);

} // namespace sudoku::ui
