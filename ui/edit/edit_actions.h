#pragma once

#include <QObject>

class QMenu;

namespace sudoku::ui {

class GridView;
class Session;

/// Undo, Redo, Clear, and how typing moves.
class EditActions : public QObject
{
    Q_OBJECT

public:
    EditActions(Session& session, GridView& grid, QObject* parent);

    void addUndoTo(QMenu* menu);
    void addRestTo(QMenu* menu);

private:
    Session& m_session;
    GridView& m_grid;
};

} // namespace sudoku::ui
