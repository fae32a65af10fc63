#pragma once

#include "ui/session/background.h"

#include <QDir>
#include <QTimer>

#include <memory>

namespace sudoku::ui {

class Notices;
class Session;

/// Keeps a copy of unsaved work on disk, and finds the copies that a crash left behind.
///
/// Each running program holds the lock of one recovery file. A file whose lock nobody holds has no owner.
class Recovery : public QObject
{
    Q_OBJECT

public:
    struct Waiting {
        QString path;
        QString host; ///< set if another computer locked it, so that its program may still be running
    };

    /// The folder and all in it are made the user's alone, since they may hold pupils' names and pictures.
    Recovery(Session& session, const QString& folder);
    /// Waits until unsaved work is on disk, and discarded work is not.
    ~Recovery() override;

    /// Finds the newest work that nobody has open. This computer's comes before another's.
    std::optional<Waiting> waitingWork() const;

    /// Makes waitingWork() the session's. False if there is none, or if its program turns out to be running.
    bool restore();

    /// The user has given up the unsaved work: it must not come back.
    void discard();

private:
    struct Claim;

    QString newPath() const;
    void scheduleWrite();
    void write();

    Session& m_session;
    Notices& m_notices;
    QDir m_folder;
    std::shared_ptr<Claim> m_claim; ///< a job that writes or removes the file holds the lock till it is done
    QTimer m_delay;
    QString m_failure;                 ///< the reason that the user was last told
    QFutureWatcher<QString> m_writing; ///< gives the reason for a failure, or nothing
    QThreadPool m_disk;                ///< has one thread, so that its jobs keep their order
};

} // namespace sudoku::ui
