#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace sudoku::ui {

class Session;
struct Workspace;

/// Builds a collection in the user's document: adds and titles boards, and moves and removes the chosen ones.
class CollectionActions : public QObject
{
    Q_OBJECT

public:
    CollectionActions(QMenu* menu, Workspace& workspace, QWidget* window);

    /// Returns those that deserve a button under the list.
    QList<QAction*> commands() const { return {m_add, m_title, m_moveUp, m_moveDown, m_remove}; }
    QAction* titleCommand() const { return m_title; }
    /// Only rows that can be seen are removed.
    void setListShown(bool shown);

    /// Moves the chosen boards to just before a row that is shown, or for the row past the end, after the
    /// last.
    void moveBefore(int row);

private:
    void askForTitle();
    void move(int step);
    void remove();
    void refresh();

    Session& m_session;
    QWidget* m_window;
    bool m_isListShown = false;
    QAction* m_add = nullptr;
    QAction* m_title = nullptr;
    QAction* m_moveUp = nullptr;
    QAction* m_moveDown = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_saveAlone = nullptr;
};

} // namespace sudoku::ui
