#include "ui/list/grader.h"

namespace sudoku::ui {

/// A screenful or two, which takes some milliseconds: rows that scroll into view never wait longer.
constexpr qsizetype mostJobsAtOnce = 100;

Grader::Grader(ListModel& rows, QObject* parent)
    : QObject(parent)
    , m_rows(rows)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(40);
    connect(&m_pause, &QTimer::timeout, this, &Grader::gradeMore);
    connect(&m_rows, &ListModel::recordsChanged, this, [this] {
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
    if (jobs.size() == mostJobsAtOnce || m_rows.facts().gradeAt(index) != Grade::Unknown)
        return;
    if (const std::optional<Board> puzzle = m_rows.rows().puzzleOf(index))
        jobs.append({*puzzle, Grade::Unknown});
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
    } else if (jobs.isEmpty() && !m_rows.facts().isLong()) {
        for (qsizetype index = 0; index < m_rows.facts().size(); ++index)
            addIfUngraded(jobs, index);
    }
    if (jobs.isEmpty())
        return;
    m_task.start(
        [jobs](const Cancelled&) {
            Jobs done = jobs;
            for (auto& [puzzle, grade] : done)
                grade = gradeOf(puzzle);
            return done;
        },
        [this](const Jobs& done) {
            m_rows.setGrades(done);
            gradeMore();
        });
}

} // namespace sudoku::ui
