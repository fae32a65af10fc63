#pragma once

#include <QThreadPool>

#include <deque>
#include <functional>
#include <future>

namespace sudoku::io {

/// Runs jobs on every core, and gives their results in the order of the jobs. Destroying it waits for those
/// that run.
template <typename Result>
class JobQueue
{
public:
    /// Unless `isParallel`, the queue holds one job, which runs on the caller's thread when its result is
    /// taken.
    explicit JobQueue(bool isParallel)
    {
        if (isParallel)
            m_pool.emplace();
    }

    bool isEmpty() const { return m_results.empty(); }
    /// Whether there are enough jobs to keep every core busy. More would only take memory.
    bool isFull() const { return std::ssize(m_results) >= (m_pool ? 2 * m_pool->maxThreadCount() : 1); }

    void add(std::function<Result()> job)
    {
        if (!m_pool) {
            m_results.push_back(std::async(std::launch::deferred, std::move(job)));
            return;
        }
        const auto task = std::make_shared<std::packaged_task<Result()>>(std::move(job));
        m_results.push_back(task->get_future());
        m_pool->start([task] { (*task)(); });
    }

    /// Waits for the oldest job. If that threw an exception, so does this.
    Result takeFirst()
    {
        std::future<Result> first = std::move(m_results.front());
        m_results.pop_front();
        return first.get();
    }

private:
    std::deque<std::future<Result>> m_results;
    std::optional<QThreadPool> m_pool;
};

} // namespace sudoku::io
