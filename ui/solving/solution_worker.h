#pragma once

#include "core/solver/slips.h"
#include "core/solver/solver.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace sudoku::ui {

struct Analysis {
    Board board;
    Solutions solutions;
    std::vector<Slip> slips; ///< if there is no solution
    CellSet removable;       ///< if there is no slip either
};

/// Counts solutions and finds slips on a thread of its own. Only the last board asked about gets an answer.
///
/// It locks with the standard library and not with Qt, whose locks the thread sanitizer cannot see.
class SolutionWorker : public QObject
{
    Q_OBJECT

public:
    explicit SolutionWorker(QObject* parent = nullptr);
    ~SolutionWorker() override;

    /// Returns at once. Nothing withdraws the last question.
    void ask(const std::optional<Board>& board);

    /// For the last board asked about; nothing until it is known.
    const std::optional<Analysis>& answer() const { return m_answer; }

signals:
    void answerChanged();
    void workDone(QPrivateSignal);

private:
    void work();
    void collect();

    std::optional<Analysis> m_answer;

    std::mutex m_mutex; ///< for the next three
    std::optional<Board> m_question;
    std::optional<Analysis> m_finished;
    bool m_quitting = false;

    std::atomic<bool> m_outdated = false; ///< what the thread is working on is no longer wanted
    std::condition_variable m_wake;
    std::thread m_thread;
};

} // namespace sudoku::ui
