#include "ui/list/grader.h"

#include "ui/list/board_table.h"
#include "ui/session/background.h"

#include <QHeaderView>

namespace sudoku::ui {

namespace {

/// A screenful or two, which takes some milliseconds: rows that scroll into view never wait longer.
constexpr qsizetype mostJobsAtOnce = 100;

class Grader : public QObject
{
public:
    Grader(ListModel& rows, BoardTable& table)
        : QObject(&table)
        , m_rows(rows)
        , m_table(table)
    {
        m_pause.setSingleShot(true);
        m_pause.setInterval(40);
        connect(&m_pause, &QTimer::timeout, this, &Grader::gradeMore);
        connect(&rows, &ListModel::recordsChanged, this, [this] {
            m_typing.setRemainingTime(500);
            gradeSoon();
        });
        table.viewport()->installEventFilter(this);
    }

protected:
    /// Whatever brings other rows or columns into view has the table painted.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            gradeSoon();
        return false;
    }

private:
    using Jobs = QList<std::pair<Board, Grade>>;

    void gradeSoon()
    {
        if (!m_pause.isActive() && m_table.isVisible())
            m_pause.start();
    }

    void addUngraded(Jobs& jobs, qsizetype index) const
    {
        if (jobs.size() == mostJobsAtOnce || m_rows.facts().gradeAt(index) != Grade::Unknown)
            return;
        if (const std::optional<Board> puzzle = m_rows.rows().puzzleOf(index))
            jobs.append({*puzzle, Grade::Unknown});
    }

    void gradeMore()
    {
        if (m_task.isRunning() || !m_table.isVisible() || !m_table.showsGrades())
            return;
        Jobs jobs;
        const int first = std::max(0, m_table.rowAt(0));
        const int end = first + m_table.height() / m_table.verticalHeader()->defaultSectionSize() + 1;
        for (int row = first; row < std::min(end, m_rows.rowCount()); ++row)
            addUngraded(jobs, m_rows.indexAt(row));
        if (jobs.isEmpty() && !m_typing.hasExpired()) {
            m_pause.start();
        } else if (jobs.isEmpty() && !m_rows.facts().isLong()) {
            for (qsizetype index = 0; index < m_rows.facts().size(); ++index)
                addUngraded(jobs, index);
        }
        if (jobs.isEmpty())
            return;
        const auto gradeAll = [jobs](const Cancelled&) mutable {
            for (auto& [puzzle, grade] : jobs)
                grade = gradeOf(puzzle);
            return jobs;
        };
        m_task.start(gradeAll, [this](const Jobs& done) {
            m_rows.setGrades(done);
            gradeMore();
        });
    }

    ListModel& m_rows;
    BoardTable& m_table;
    QTimer m_pause;          ///< so that grading does not compete with the key that changed the board
    QDeadlineTimer m_typing; ///< until it ends, the rows out of view wait
    Task<Jobs> m_task;
};

} // namespace

void gradeInBackground(ListModel& rows, BoardTable& table)
{
    new Grader(rows, table);
}

} // namespace sudoku::ui
