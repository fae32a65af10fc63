#include "ui/list/grader.h"

namespace sudoku::ui {

/// A screenful or two, which takes some milliseconds: rows that scroll into view never wait longer.
constexpr qsizetype mostJobsAtOnce = 100;

Grader::Grader(ShownRows& rows, QObject* parent)
    : QObject(parent)
    , m_rows(rows)
    , m_list(rows.list())
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(40);
    connect(&m_pause, &QTimer::timeout, this, &Grader::gradeMore);
    connect(&m_list, &ListModel::recordsChanged, this, [this] {
        m_typing.setRemainingTime(500);
        setVisibleRows(m_first, m_end);
    });
}

void Grader::setVisibleRows(int first, int end)
{
    m_first = first;
    m_end = end;
    if (first < end && !m_pause.isActive())
        m_pause.start();
}

void Grader::addIfUngraded(Jobs& jobs, qsizetype index) const
{
    if (jobs.size() == mostJobsAtOnce || m_list.facts().at(index).grade != Grade::Unknown)
        return;
    if (const std::optional<Board> puzzle = m_list.rows().puzzleOf(index))
        jobs.append({index, *puzzle});
}

void Grader::gradeMore()
{
    if (m_task.isRunning() || m_first >= m_end)
        return;
    Jobs jobs;
    for (int row = m_first; row < std::min(m_end, m_rows.rowCount()); ++row)
        addIfUngraded(jobs, m_rows.indexAt(row));
    if (jobs.isEmpty() && !m_typing.hasExpired()) {
        m_pause.start();
    } else if (jobs.isEmpty() && !m_list.facts().isLong()) {
        for (qsizetype index = 0; index < m_list.facts().size(); ++index)
            addIfUngraded(jobs, index);
    }
    if (jobs.isEmpty())
        return;
    m_task.start(
        [jobs](QPromise<Jobs>& promise) {
            Jobs done = jobs;
            for (ListModel::Grading& job : done)
                job.grade = gradeOf(job.puzzle);
            promise.addResult(done);
        },
        [this](const Jobs& done) {
            m_list.setGrades(done);
            gradeMore();
        });
}

} // namespace sudoku::ui
