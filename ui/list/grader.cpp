#include "ui/list/grader.h"

#include "ui/model/document.h"

namespace sudoku::ui {

/// A screenful or two, which takes some milliseconds: rows that scroll into view never wait longer.
constexpr qsizetype mostJobsAtOnce = 100;

Grader::Grader(ListModel& list, QObject* parent)
    : QObject(parent)
    , m_list(list)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(40);
    connect(&m_pause, &QTimer::timeout, this, &Grader::gradeMore);
    connect(&list, &ListModel::recordsChanged, this, [this] {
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

void Grader::addUngraded(QList<Job>& jobs, int firstRow, int endRow) const
{
    for (int row = firstRow; row < std::min(endRow, m_list.rowCount()) && jobs.size() < mostJobsAtOnce;
         ++row) {
        const qsizetype index = m_list.indexAt(row);
        if (const auto puzzle =
                m_list.grade(index) == Grade::Unknown ? m_list.rows().puzzleOf(index) : std::nullopt)
            jobs.append({index, *puzzle});
    }
}

void Grader::gradeMore()
{
    if (m_task.isRunning() || m_first >= m_end)
        return;
    QList<Job> jobs;
    addUngraded(jobs, m_first, m_end);
    if (jobs.isEmpty() && !m_typing.hasExpired())
        m_pause.start();
    else if (jobs.isEmpty() && m_list.rowCount() <= Document::mostItems)
        addUngraded(jobs, 0, m_list.rowCount());
    if (jobs.isEmpty())
        return;
    m_task.start(
        [jobs](QPromise<QList<Job>>& promise) {
            QList<Job> done = jobs;
            for (Job& job : done)
                job.grade = gradeOf(job.puzzle);
            promise.addResult(done);
        },
        [this](const QList<Job>& done) {
            for (const Job& job : done)
                m_list.setGrade(job.index, job.puzzle, job.grade);
            gradeMore();
        });
}

} // namespace sudoku::ui
