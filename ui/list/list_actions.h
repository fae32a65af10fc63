#pragma once

#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;

namespace sudoku::ui {

class CollectionActions;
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
    ListActions(Session& session, Opener& opener, Saver& saver, Prompter& prompter, QMainWindow* window);

    void addTo(QMenu* listMenu, QMenu* viewMenu);

private:
    void createPanel();
    void onListReplaced();
    void refresh();
    /// The file that the board on show came from, unless that is all that is open.
    QString fileOfRow() const;
    void showRecord(qsizetype index);
    void step(int rows);
    void exportCsv();

    Session& m_session;
    Opener& m_opener;
    Saver& m_saver;
    Prompter& m_prompter;
    QMainWindow* m_window;
    CollectionActions* m_collection;
    MarkingActions* m_marking;
    QAction* m_openFile = nullptr;
    QList<QAction*> m_commands;
    QAction* m_showList = nullptr;
    QDockWidget* m_dock = nullptr; ///< made for the first list, as is the panel
    ListPanel* m_panel = nullptr;
};

} // namespace sudoku::ui
