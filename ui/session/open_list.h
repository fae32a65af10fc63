#pragma once

#include "ui/model/rows.h"
#include "ui/session/background.h"
#include "ui/session/list_reading.h"

namespace sudoku::ui {

/// The boards of some files and folders. It reads them in the background, and on request reads again those
/// that have changed.
class OpenList : public QObject
{
    Q_OBJECT

public:
    enum class State { Reading, Complete, Cancelled, Full };

    /// Starts reading. `paths` must be absolute.
    explicit OpenList(const QStringList& paths);
    ~OpenList() override;

    const QStringList& paths() const { return m_paths; }
    const BoardList& boards() const { return m_boards; }
    const Rows& rows() const { return m_rows; }
    const QStringList& folders() const { return m_folders; }

    /// Whether what has been read so far would fit in a document.
    bool mayBeEditable() const { return m_mayBeEditable; }
    /// Once all is read, if it does fit. Else empty.
    const QList<BoardFile>& editableFiles() const { return m_editableFiles; }

    State state() const { return m_state; }
    int percent() const { return m_percent; }
    /// Keeps what has been read.
    void cancel();

    /// Compares the list with its files. If they differ, it is read again; or, if it is incomplete or too
    /// large to hold twice, it becomes stale.
    void checkFiles();
    bool isStale() const { return m_isStale; }

signals:
    /// `added` records stand where `removed` stood, from `at` on.
    void spliced(qsizetype at, qsizetype removed, qsizetype added);
    /// There are more rows, or other rows, or state() or isStale() has changed.
    void changed();

private:
    void takeBatches();
    void compareWith(const FileListing& listing);
    void takeRereading();

    QStringList m_paths;
    BoardList m_boards;
    ListRows m_rows{m_boards};
    bool m_mayBeEditable = true;
    QList<BoardFile> m_editableFiles;
    QStringList m_folders;
    State m_state = State::Reading;
    int m_percent = 0;
    bool m_isStale = false;

    QFutureWatcher<std::shared_ptr<Batch>> m_reading;
    std::shared_ptr<QSemaphore> m_room = std::make_shared<QSemaphore>(1);
    int m_batchesTaken = 0;
    Task<FileListing> m_listing;
    QFutureWatcher<std::shared_ptr<Batch>> m_rereading;
};

} // namespace sudoku::ui
