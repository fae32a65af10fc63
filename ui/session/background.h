#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <functional>

namespace sudoku::ui {

/// The pool for background work. It has more threads than a small machine has cores, so that a job that waits
/// for a pipe or a slow disk holds up no other.
inline QThreadPool* backgroundPool()
{
    constexpr int fewestThreads = 8;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), fewestThreads));
    return pool;
}

/// One job at a time in the background, of which only the latest counts. Nothing here waits for a job, so a
/// job must own all that it uses, and should ask its promise often whether it is cancelled.
template <typename Result>
class Task
{
public:
    using Job = std::function<void(QPromise<Result>&)>;
    using Handler = std::function<void(const Result&)>;

    Task()
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] {
            // Both are taken out first, since the handler may start another job.
            const Handler handler = std::exchange(m_handler, {});
            const QFuture<Result> future = m_watcher.future();
            if (handler && future.resultCount() > 0)
                handler(future.result());
        });
    }
    ~Task() { cancel(); }
    Q_DISABLE_COPY_MOVE(Task)

    /// Cancels the job before. `handler` gets the result on this thread, unless the job is cancelled.
    void start(Job job, Handler handler)
    {
        cancel();
        m_handler = std::move(handler);
        m_watcher.setFuture(QtConcurrent::run(
            backgroundPool(), [job = std::move(job)](QPromise<Result>& promise) { job(promise); }));
    }

    void cancel()
    {
        if (std::exchange(m_handler, {}))
            m_watcher.cancel();
    }

    bool isRunning() const { return m_handler != nullptr; }

private:
    QFutureWatcher<Result> m_watcher;
    Handler m_handler;
};

} // namespace sudoku::ui
