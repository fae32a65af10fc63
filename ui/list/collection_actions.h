#pragma once

#include <QList>

class QAction;
class QMenu;
class QWidget;

namespace sudoku::ui {

class Session;
struct Workspace;

/// Adds the commands that build a collection: Add, Title, Move Up, Move Down and Remove, which it returns,
/// and the one that saves the chosen boards. Boards are removed only while `showList` is checked, so that
/// none goes unseen.
QList<QAction*> addCollectionActions(QMenu* menu, Workspace& workspace, const QAction* showList,
                                     QWidget* window);

/// Moves the chosen boards to just before a row that is shown, or for the row past the end, after the last.
void moveBoardsBefore(Session& session, int row);

} // namespace sudoku::ui
