#pragma once

#include "ui/grid/typist.h"
#include "ui/model/list_model.h"

#include <QTableView>

namespace sudoku::ui {

/// The table of a list's boards. It sorts by its headers, and gives the names all the room that is left.
class BoardTable : public QTableView
{
    Q_OBJECT

public:
    explicit BoardTable(ListModel& rows);

    /// Without verdicts, no column gives away whether a board is valid.
    void setVerdictsShown(bool shown);
    /// Whether the solutions and the difficulty are wanted.
    bool showsGrades() const { return m_showsVerdicts && !m_rows.facts().set(); }

signals:
    /// The user has gone to this record, by a click or a key.
    void recordChosen(qsizetype index);
    /// The user has pressed a key that is meant for the board: a digit, a blank or Enter.
    void typingStarted(sudoku::ui::TypingKey key);
    /// The selected rows were dragged to just before this row, which may be the one past the end.
    void selectionDropped(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void announceCurrent();
    void onStartedAfresh();
    void fitColumns();
    int widthOf(int column) const;

    ListModel& m_rows;
    bool m_showsVerdicts = true;
};

} // namespace sudoku::ui
