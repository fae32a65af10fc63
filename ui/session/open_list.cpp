#include "ui/session/open_list.h"

#include <QTimer>

namespace sudoku::ui {

namespace {

/// While a list is read again it is held three times over; this many records take 6 MiB.
constexpr qsizetype mostRecordsFollowed = 100'000;

bool isSameVersion(const BoardList::File& a, const BoardList::File& b)
{
    return a.path == b.path && a.stamp == b.stamp;
}

} // namespace

OpenList::OpenList(const QStringList& paths)
    : m_paths(paths)
{
    connect(&m_reading, &QFutureWatcherBase::resultsReadyAt, this, &OpenList::takeBatches);
    connect(&m_reading, &QFutureWatcherBase::finished, this, [this] {
        takeBatches();
        if (m_state == State::Reading)
            m_state = State::Complete;
        emit changed();
    });
    connect(&m_rereading, &QFutureWatcherBase::finished, this, &OpenList::takeRereading);
    m_reading.setFuture(QtConcurrent::run(backgroundPool(), readList, paths, BoardList(), m_room));
}

OpenList::~OpenList()
{
    m_reading.cancel();
    m_rereading.cancel();
}

void OpenList::cancel()
{
    if (m_state != State::Reading)
        return;
    m_reading.cancel();
    m_state = State::Cancelled;
    emit changed();
}

void OpenList::checkFiles()
{
    if (m_state == State::Reading)
        return;
    m_listing.start(
        [paths = m_paths](QPromise<FileListing>& promise) {
            promise.addResult(FileListing::of(paths, [&] { return promise.isCanceled(); }));
        },
        [this](const FileListing& listing) { compareWith(listing); });
}

void OpenList::takeBatches()
{
    const QFuture<std::shared_ptr<Batch>> future = m_reading.future();
    for (; m_state == State::Reading && m_batchesTaken < future.resultCount(); ++m_batchesTaken) {
        const Batch batch = std::move(*future.resultAt(m_batchesTaken));
        // By a timer, so that the event loop has a turn between two batches however fast they are read.
        QTimer::singleShot(1, Qt::PreciseTimer, this, [this] { m_room->release(); });
        m_boards.append(batch.boards);
        emit spliced(m_boards.size() - batch.boards.size(), 0, batch.boards.size());
        m_mayBeEditable = batch.mayBeEditable;
        m_editableFiles = batch.editableFiles;
        m_folders += batch.folders;
        m_percent = batch.percent;
        if (batch.isCutShort)
            m_state = State::Full;
    }
    emit changed();
}

void OpenList::compareWith(const FileListing& listing)
{
    const QList<BoardList::File>& read = boards().files();
    const bool isComplete = m_state == State::Complete;
    const bool same = std::ranges::equal(read, isComplete ? listing.files : listing.files.mid(0, read.size()),
                                         isSameVersion);
    const bool follows = isComplete && boards().size() <= mostRecordsFollowed;
    if (!same && follows) {
        m_rereading.cancel();
        m_rereading.setFuture(QtConcurrent::run(backgroundPool(), readList, m_paths, boards(), nullptr));
    } else if (m_isStale == same || m_folders != listing.folders) {
        m_isStale = !same;
        m_folders = listing.folders;
        emit changed();
    }
}

void OpenList::takeRereading()
{
    if (m_rereading.isCanceled())
        return;
    BoardList fresh;
    m_folders.clear();
    for (const std::shared_ptr<Batch>& result : m_rereading.future().results()) {
        const Batch batch = std::move(*result);
        fresh.append(batch.boards);
        m_folders += batch.folders;
        if (batch.isCutShort)
            m_state = State::Full;
    }
    const qsizetype removed = std::exchange(m_boards, std::move(fresh)).size();
    m_editableFiles.clear();
    emit spliced(0, removed, m_boards.size());
    emit changed();
}

} // namespace sudoku::ui
