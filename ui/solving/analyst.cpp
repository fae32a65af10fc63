#include "ui/solving/analyst.h"

#include <utility>

namespace sudoku::ui {

Analyst::Analyst(QObject* parent)
    : QObject(parent)
{
    connect(this, &Analyst::workDone, this, &Analyst::collect, Qt::QueuedConnection);
    m_thread = std::thread(&Analyst::work, this);
}

Analyst::~Analyst()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_quitting = true;
        m_outdated = true;
    }
    m_wake.notify_one();
    m_thread.join();
}

void Analyst::ask(const std::optional<Board>& board)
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

void Analyst::work()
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

void Analyst::collect()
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
