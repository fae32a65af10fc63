#include "ui/solving/solution_worker.h"

#include <utility>

namespace sudoku::ui {

SolutionWorker::SolutionWorker(QObject* parent)
    : QObject(parent)
{
    connect(this, &SolutionWorker::workDone, this, &SolutionWorker::collect, Qt::QueuedConnection);
    m_thread = std::thread(&SolutionWorker::work, this);
}

SolutionWorker::~SolutionWorker()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_quitting = true;
        m_outdated = true;
    }
    m_wake.notify_one();
    m_thread.join();
}

void SolutionWorker::ask(const std::optional<Board>& board)
{
    if (m_answer && m_answer->board == board)
        return;
    {
        const std::scoped_lock lock(m_mutex);
        m_question = board;
        m_finished.reset();
        m_outdated = true;
    }
    m_wake.notify_one();
    m_answer.reset();
    emit answerChanged();
}

void SolutionWorker::work()
{
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_wake.wait(lock, [this] { return m_quitting || m_question; });
        if (m_quitting)
            return;
        Analysis analysis{*std::exchange(m_question, std::nullopt)};
        m_outdated = false;
        lock.unlock();

        analysis.solutions = solve(analysis.board);
        if (analysis.solutions.count == SolutionCount::None) {
            analysis.slips = findSlips(analysis.board, [this] { return m_outdated.load(); });
            if (analysis.slips.empty() && !m_outdated)
                analysis.removable = removableCells(analysis.board);
        }

        lock.lock();
        if (!m_outdated) {
            m_finished = std::move(analysis);
            emit workDone(QPrivateSignal());
        }
    }
}

void SolutionWorker::collect()
{
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_finished)
            return;
        m_answer = std::exchange(m_finished, std::nullopt);
    }
    emit answerChanged();
}

} // namespace sudoku::ui
