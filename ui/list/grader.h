#pragma once

#include "ui/model/list_model.h"
#include "ui/session/background.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace sudoku::ui {

/// Fills in a list's solutions and difficulty in the background: first the rows in view, and then, unless the
/// list is very long, the rest.
class Grader : public QObject
{
    Q_OBJECT

public:
    Grader(ListModel& rows, QObject* parent);

    /// The rows from `first` to before `end` are in view. If that range is empty, nothing is graded.
    void setVisibleRows(int first, int end);

private:
    using Jobs = QList<std::pair<Board, Grade>>;

    void addIfUngraded(Jobs& jobs, qsizetype index) const;
    void gradeMore();

    ListModel& m_rows;
    int m_first = 0;
    int m_end = 0;
    QTimer m_pause;          ///< so that grading does not compete with the key that changed the board
    QDeadlineTimer m_typing; ///< until it ends, the rows out of view wait
    Task<Jobs> m_task;
};

} // namespace sudoku::ui
