#include "ui/session/list_reading.h"

#include "core/io/cancellable_file.h"
#include "core/io/reader.h"
#include "ui/model/document.h"

#include <QDir>
#include <QElapsedTimer>
#include <QSet>

namespace sudoku::ui {

namespace {

/// The window takes a batch of this size in a few milliseconds.
constexpr qsizetype largestBatch = 50'000;
constexpr int millisecondsPerBatch = 50;

class ListReader
{
public:
    ListReader(BatchPromise& promise, const BoardList& known, QSemaphore* room)
        : m_promise(promise)
        , m_known(known)
        , m_room(room)
    {
    }

    void read(const QStringList& paths)
    {
        const FileListing listing = FileListing::of(paths, m_cancelled);
        m_batch.folders = listing.folders;
        if (listing.folders.isEmpty() && listing.problems.isEmpty() && m_known.size() == 0)
            m_editable.emplace();
        for (const BoardList::File& file : listing.files)
            m_bytesInAll += std::max<qint64>(file.stamp.size, 0);
        m_sinceDelivery.start();
        for (const BoardList::File& file : listing.files) {
            if (!hasRoom())
                break;
            m_batch.boards.addFile(file);
            if (listing.problems.contains(file.path))
                add(io::Record::failed(listing.problems[file.path]));
            else if (!copyKnown(file))
                readFile(file);
            if (m_editable) {
                m_editable->append(BoardFile::fromRecords(file, std::exchange(m_recordsOfFile, {})));
                m_editable->last().addDigest();
                m_editable->last().isCommaFormat = std::exchange(m_wasCommaFormat, false);
            }
            m_bytesDone += std::max<qint64>(file.stamp.size, 0);
        }
        m_batch.editableFiles = m_editable.value_or(QList<BoardFile>());
        deliver(0);
    }

private:
    void add(const io::Record& record)
    {
        m_batch.boards.add(record);
        if (!m_editable)
            return;
        m_recordsOfFile << record;
        if (m_delivered + m_batch.boards.size() > Document::mostItems)
            giveUpEditing();
    }

    void giveUpEditing()
    {
        m_editable.reset();
        m_recordsOfFile = {};
    }

    bool hasRoom()
    {
        m_batch.isCutShort = m_delivered + m_batch.boards.size() == BoardList::mostRecords;
        return !m_batch.isCutShort;
    }

    bool copyKnown(const BoardList::File& file)
    {
        const BoardList::File* known = m_known.findFile(file.path);
        if (!known || known->stamp != file.stamp)
            return false;
        for (qsizetype index = 0; index < m_known.recordCountOf(*known); ++index)
            m_batch.boards.add(m_known.record(known->firstRecord + index));
        return true;
    }

    void readFile(const BoardList::File& file)
    {
        io::CancellableFile device(file.path, m_cancelled);
        if (!device.openToRead()) {
            add(io::Record::failed({.cause = io::Cause::CannotRead, .text = device.errorString()}));
            return;
        }
        io::Reader reader(device, {.cancelled = m_cancelled, .forEditor = true, .usesEveryCore = true});
        if (reader.isArchive())
            giveUpEditing();
        while (const io::Record* record = reader.next()) {
            if (!hasRoom())
                return;
            // The first records go at once, so that the first board shows at once.
            const qsizetype size = m_batch.boards.size();
            if (size == largestBatch
                || (m_delivered == 0 ? size > 1 : m_sinceDelivery.hasExpired(millisecondsPerBatch)))
                deliver(reader.progress() ? *reader.progress() * file.stamp.size : device.pos());
            add(*record);
        }
        m_wasCommaFormat = reader.isCommaFormat();
    }

    void deliver(qint64 bytesOfFile)
    {
        while (m_room && !m_room->tryAcquire(1, millisecondsPerBatch) && !m_cancelled()) {
        }
        m_delivered += m_batch.boards.size();
        m_sinceDelivery.start();
        m_batch.mayBeEditable = m_editable.has_value();
        m_batch.percent =
            static_cast<int>(100 * (m_bytesDone + bytesOfFile) / std::max<qint64>(m_bytesInAll, 1));
        m_promise.addResult(std::make_shared<Batch>(std::exchange(m_batch, {})));
    }

    BatchPromise& m_promise;
    const BoardList& m_known;
    QSemaphore* m_room;
    const std::function<bool()> m_cancelled = [this] { return m_promise.isCanceled(); };
    Batch m_batch;
    std::optional<QList<BoardFile>> m_editable;
    QList<io::Record> m_recordsOfFile; ///< while there is m_editable
    bool m_wasCommaFormat = false;
    qsizetype m_delivered = 0;
    qint64 m_bytesDone = 0;
    qint64 m_bytesInAll = 0;
    QElapsedTimer m_sinceDelivery;
};

} // namespace

FileListing FileListing::of(const QStringList& paths, const std::function<bool()>& cancelled)
{
    FileListing listing;
    QSet<QString> seen;
    const auto add = [&](const QString& path, const QString& label) {
        if (!seen.contains(path))
            listing.files.append({*seen.insert(path), label, FileStamp::of(path)});
    };
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (!info.isDir()) {
            add(path, info.fileName());
            continue;
        }
        const QDir base(paths.size() == 1 ? path : info.path());
        const io::FolderContent content = io::contentOf(path, cancelled);
        listing.folders += content.folders;
        for (const io::InputFile& file : content.files) {
            add(file.path, file.path == path ? info.fileName() : base.relativeFilePath(file.path));
            if (file.problem)
                listing.problems.insert(file.path, *file.problem);
        }
    }
    return listing;
}

void readList(BatchPromise& promise, const QStringList& paths, const BoardList& known,
              const std::shared_ptr<QSemaphore>& room)
{
    ListReader(promise, known, room.get()).read(paths);
}

} // namespace sudoku::ui
