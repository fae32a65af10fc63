#pragma once

#include "ui/grid/typing_key.h"

#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;

namespace sudoku::ui {

class CollectionActions;
class GridView;
class ListPanel;
class MarkingActions;
class Prompter;
class Opener;
class Saver;
class Session;

/// Shows the session's list beside the grid, moves through it and exports it.
class ListActions : public QObject
{
    Q_OBJECT

public:
    ListActions(Session& session, Opener& opener, Saver& saver, Prompter& prompter, GridView& grid,
                QMainWindow* window);

    void addTo(QMenu* listMenu, QMenu* viewMenu);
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
    void typeInGrid(TypingKey key);
    /// Whether the user wants an export that lacks the changes to a copy of a row, if there are any.
    bool mayExport();
    void exportList();
    void exportGradebook();

    Session& m_session;
    Opener& m_opener;
    Saver& m_saver;
    Prompter& m_prompter;
    GridView& m_grid;
    QMainWindow* m_window;
    CollectionActions* m_collection;
    MarkingActions* m_marking;
    QAction* m_openFile = nullptr;
    QAction* m_export = nullptr;
    QAction* m_gradebook = nullptr;
    QList<QAction*> m_commands; ///< those that need a list
    QList<QAction*> m_contextMenu;
    QAction* m_showList = nullptr;
    QDockWidget* m_dock = nullptr; ///< made for the first list, as is the panel
    ListPanel* m_panel = nullptr;
};

} // namespace sudoku::ui
