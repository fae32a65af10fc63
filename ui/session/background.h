#pragma once

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>
#include <QtConcurrentRun>

#include <functional>

namespace sudoku::ui {

/// The pool for background work. It has more threads than a small machine has cores, so that a job that waits
/// for a pipe or a slow disk holds up no other. It is not the global pool, which the window waits for when Qt
/// scales an image.
inline QThreadPool* backgroundPool()
{
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        made->setMaxThreadCount(std::max(QThread::idealThreadCount(), 8));
        qAddPostRoutine([] { delete backgroundPool(); });
        return made;
    }();
    return pool;
}

using Cancelled = std::function<bool()>;

/// Runs one job at a time in the background, and only the latest counts. Nothing here waits for a job, so a
/// job must own all that it uses, and should ask often whether it is cancelled.
template <typename Result>
class Task
{
public:
    using Job = std::function<Result(const Cancelled&)>;
    using Handler = std::function<void(const Result&)>;

    /// A job's end is not handled while `mustWait` returns true.
    explicit Task(std::function<bool()> mustWait = {})
        : m_mustWait(std::move(mustWait))
    {
        m_retry.setSingleShot(true);
        m_retry.setInterval(100);
        QObject::connect(&m_retry, &QTimer::timeout, &m_watcher, [this] { handleEnd(); });
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { handleEnd(); });
    }
    ~Task() { cancel(); }
    Q_DISABLE_COPY_MOVE(Task)

    /// Cancels the job before. Unless this one is cancelled too, `handler` gets its result on this thread;
    /// or, if the job threw an exception, `onFailure` is called.
    void start(Job job, Handler handler, std::function<void()> onFailure = {})
    {
        cancel();
        m_handler = std::move(handler);
        m_onFailure = std::move(onFailure);
        m_watcher.setFuture(
            QtConcurrent::run(backgroundPool(), [job = std::move(job)](QPromise<Result>& promise) {
                promise.addResult(job([&] { return promise.isCanceled(); }));
            }));
    }

    void cancel()
    {
        m_retry.stop();
        if (std::exchange(m_handler, {}))
            m_watcher.cancel();
    }

    bool isRunning() const { return m_handler != nullptr; }

private:
    void handleEnd()
    {
        if (m_handler && m_mustWait && m_mustWait()) {
            m_retry.start();
            return;
        }
        // All is taken out first, since a handler may start another job.
        const Handler handler = std::exchange(m_handler, {});
        const std::function<void()> onFailure = m_onFailure;
        QFuture<Result> future = m_watcher.future();
        if (handler && future.resultCount() > 0)
            handler(future.takeResult());
        else if (handler && onFailure)
            onFailure();
    }

    std::function<bool()> m_mustWait;
    QFutureWatcher<Result> m_watcher;
    QTimer m_retry;
    Handler m_handler;
    std::function<void()> m_onFailure;
};

} // namespace sudoku::ui
