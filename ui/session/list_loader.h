#pragma once

#include "ui/model/board_list.h"

#include <QElapsedTimer>
#include <QThread>

#include <atomic>
#include <memory>

namespace sudoku::ui {

/// Reads files and folders on a thread of its own. Its signals all come on the thread that made it.
class ListLoader : public QObject
{
    Q_OBJECT

public:
    enum class Ending { Complete, Cancelled, Full };

    explicit ListLoader(const QStringList& paths, QObject* parent = nullptr);
    /// Cancels, and waits for the thread.
    ~ListLoader() override;

    void cancel() { m_cancelled = true; }

signals:
    void loaded(const sudoku::ui::BoardList& more, int percent);
    void warned(const sudoku::io::ReadError& warning);
    void finished(sudoku::ui::ListLoader::Ending ending);

private:
    // All on the loading thread.
    Ending load(const QStringList& paths);
    bool loadFile(const BoardList::File& file);
    void deliver(qint64 bytesOfFile);

    BoardList m_batch;
    qsizetype m_delivered = 0;
    qint64 m_bytesDone = 0;
    qint64 m_bytesInAll = 0;
    QElapsedTimer m_sinceDelivery;

    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_inTransit =
        false; ///< one batch at a time, so that they cannot crowd out input events
    std::unique_ptr<QThread> m_thread;
};

} // namespace sudoku::ui
