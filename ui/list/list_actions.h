#pragma once

#include <QObject>

#include <optional>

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
    qsizetype warnedCount() const;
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
    /// Where Next and Previous go on from, when the board on show has left the list by being saved elsewhere.
    std::optional<qsizetype> m_lastPlace;
    QList<QAction*> m_commands;
    QAction* m_showList = nullptr;
    QDockWidget* m_dock = nullptr; ///< made for the first list, as is the panel
    ListPanel* m_panel = nullptr;
};

} // namespace sudoku::ui
