#pragma once

#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;

namespace sudoku::ui {

class GridView;
class ListPanel;
class Opener;
class Session;
struct Workspace;

/// Shows the session's list beside the grid, and moves through it.
class ListActions : public QObject
{
    Q_OBJECT

public:
    ListActions(QMenu* listMenu, QMenu* viewMenu, Workspace& workspace, GridView& grid, QMainWindow* window);

    /// Sets what a right click on a row offers.
    void setContextMenu(const QList<QAction*>& actions) { m_contextMenu = actions; }

private:
    void createPanel();
    void onListReplaced();
    void refresh();
    /// The file that the board on show came from, unless that is all that is open.
    QString fileOfRow() const;
    void showRecord(qsizetype index);
    void step(int rows);

    Session& m_session;
    Opener& m_opener;
    GridView& m_grid;
    QMainWindow* m_window;
    QAction* m_showList;
    QList<QAction*> m_editing;
    QAction* m_openFile = nullptr;
    QList<QAction*> m_exports;
    QList<QAction*> m_commands; ///< those that need a list
    QList<QAction*> m_contextMenu;
    QDockWidget* m_dock = nullptr; ///< made for the first list, as is the panel
    ListPanel* m_panel = nullptr;
};

} // namespace sudoku::ui
