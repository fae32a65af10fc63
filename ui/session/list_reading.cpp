#include "ui/session/list_reading.h"

#include "core/io/cancellable_file.h"
#include "core/io/reader.h"

#include <QCollator>
#include <QDirIterator>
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
    ListReader(BatchPromise& promise, const BoardList& known)
        : m_promise(promise)
        , m_known(known)
    {
    }

    void read(const QStringList& paths)
    {
        const FileListing listing = FileListing::of(paths, m_cancelled);
        m_batch.folders = listing.folders;
        for (const BoardList::File& file : listing.files)
            m_bytesInAll += std::max<qint64>(file.stamp.size, 0);
        m_sinceDelivery.start();
        for (const BoardList::File& file : listing.files) {
            if (!hasRoom())
                break;
            m_batch.boards.addFile(file);
            if (!copyKnown(file))
                readFile(file, paths.contains(file.path));
            m_bytesDone += std::max<qint64>(file.stamp.size, 0);
        }
        deliver(0);
    }

private:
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

    void readFile(const BoardList::File& file, bool wasNamed)
    {
        // A pipe that the user names is waited for. One that lies in a folder would hold up the rest for
        // ever.
        if (!file.stamp.isKnown() && !wasNamed) {
            m_batch.boards.add(io::Record::failed({io::Cause::NotAFile}));
            return;
        }
        io::CancellableFile device(file.path, m_cancelled);
        if (!device.openToRead()) {
            m_batch.boards.add(
                io::Record::failed({.cause = io::Cause::CannotRead, .text = device.errorString()}));
            return;
        }
        io::Reader reader(device, {.cancelled = m_cancelled});
        while (const io::Record* record = reader.next()) {
            if (!hasRoom())
                return;
            // The first records go at once, so that the first board shows at once.
            const qsizetype size = m_batch.boards.size();
            if (size == largestBatch
                || (m_delivered == 0 ? size > 1 : m_sinceDelivery.hasExpired(millisecondsPerBatch)))
                deliver(device.pos());
            m_batch.boards.add(*record);
        }
        m_batch.warnings += reader.warnings();
    }

    void deliver(qint64 bytesOfFile)
    {
        m_delivered += m_batch.boards.size();
        m_sinceDelivery.start();
        m_batch.percent =
            static_cast<int>(100 * (m_bytesDone + bytesOfFile) / std::max<qint64>(m_bytesInAll, 1));
        m_promise.addResult(std::make_shared<Batch>(std::exchange(m_batch, {})));
    }

    BatchPromise& m_promise;
    const BoardList& m_known;
    const std::function<bool()> m_cancelled = [this] { return m_promise.isCanceled(); };
    Batch m_batch;
    qsizetype m_delivered = 0;
    qint64 m_bytesDone = 0;
    qint64 m_bytesInAll = 0;
    QElapsedTimer m_sinceDelivery;
};

} // namespace

FileListing FileListing::of(const QStringList& paths, const std::function<bool()>& cancelled)
{
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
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
        const qsizetype first = listing.files.size();
        listing.folders << path;
        for (QDirIterator within(path, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot,
                                 QDirIterator::Subdirectories);
             within.hasNext() && !cancelled();) {
            if (const QFileInfo found = within.nextFileInfo(); found.isDir())
                listing.folders << found.filePath();
            else
                add(found.filePath(), base.relativeFilePath(found.filePath()));
        }
        std::ranges::sort(listing.files.begin() + first, listing.files.end(), std::cref(collator),
                          &BoardList::File::label);
    }
    return listing;
}

void readList(BatchPromise& promise, const QStringList& paths, const BoardList& known)
{
    ListReader(promise, known).read(paths);
}

} // namespace sudoku::ui
