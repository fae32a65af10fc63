#include "ui/session/list_loader.h"

#include "core/io/reader.h"

#include <QCollator>
#include <QDirIterator>

namespace sudoku::ui {

namespace {

constexpr qsizetype largestBatch = 50'000;
constexpr int millisecondsPerBatch = 50;

/// Fails once `cancelled` is set, which stops the reader even in a large file that has no boards.
class CancellableFile : public QFile
{
public:
    CancellableFile(const QString& path, const std::atomic<bool>& cancelled)
        : QFile(path)
        , m_cancelled(cancelled)
    {
    }

protected:
    qint64 readData(char* data, qint64 size) override
    {
        return m_cancelled ? -1 : QFile::readData(data, size);
    }

private:
    const std::atomic<bool>& m_cancelled;
};

/// Folders give their files and their subfolders' files, but no hidden ones, in the order that people count.
QList<BoardList::File> filesIn(const QStringList& paths, const std::atomic<bool>& cancelled)
{
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    QList<BoardList::File> files;
    for (const QString& path : paths) {
        const QFileInfo info(QFileInfo(path).absoluteFilePath());
        if (!info.isDir()) {
            files.append({info.filePath(), info.fileName()});
            continue;
        }
        const QDir base(paths.size() == 1 ? info.filePath() : info.path());
        const qsizetype first = files.size();
        for (QDirIterator within(info.filePath(), QDir::Files, QDirIterator::Subdirectories);
             within.hasNext() && !cancelled;) {
            const QString file = within.next();
            files.append({file, base.relativeFilePath(file)});
        }
        std::ranges::sort(files.begin() + first, files.end(), std::cref(collator), &BoardList::File::label);
    }
    return files;
}

} // namespace

ListLoader::ListLoader(const QStringList& paths, QObject* parent)
    : QObject(parent)
    , m_thread(QThread::create([this, paths] {
        const Ending ending = load(paths);
        deliver(0);
        QMetaObject::invokeMethod(this, [this, ending] { emit finished(ending); });
    }))
{
    m_thread->start(QThread::LowPriority);
}

ListLoader::~ListLoader()
{
    cancel();
    m_thread->wait();
}

ListLoader::Ending ListLoader::load(const QStringList& paths)
{
    const QList<BoardList::File> files = filesIn(paths, m_cancelled);
    for (const BoardList::File& file : files)
        m_bytesInAll += QFileInfo(file.path).size();
    m_sinceDelivery.start();
    for (const BoardList::File& file : files) {
        if (!loadFile(file))
            return m_cancelled ? Ending::Cancelled : Ending::Full;
    }
    return m_cancelled ? Ending::Cancelled : Ending::Complete;
}

bool ListLoader::loadFile(const BoardList::File& file)
{
    if (m_cancelled || m_delivered + m_batch.size() == BoardList::mostRecords)
        return false;
    m_batch.addFile(file.path, file.label);
    CancellableFile device(file.path, m_cancelled);
    if (!device.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        m_batch.add(io::Record::failed({.cause = io::Cause::CannotRead, .text = device.errorString()}));
        return true;
    }
    io::Reader reader(device);
    while (const io::Record* record = reader.next()) {
        if (m_cancelled || m_delivered + m_batch.size() == BoardList::mostRecords)
            return false;
        // The first records go at once, so that the first board shows at once.
        const bool due =
            m_delivered == 0 ? m_batch.size() > 1 : m_sinceDelivery.hasExpired(millisecondsPerBatch);
        if (due || m_batch.size() == largestBatch)
            deliver(device.pos());
        m_batch.add(*record);
    }
    m_bytesDone += device.size();
    for (const io::ReadError& warning : reader.warnings())
        QMetaObject::invokeMethod(this, [this, warning] { emit warned(warning); });
    return true;
}

void ListLoader::deliver(qint64 bytesOfFile)
{
    while (m_inTransit && !m_cancelled)
        QThread::msleep(1);
    m_inTransit = true;
    m_delivered += m_batch.size();
    m_sinceDelivery.start();
    const int percent =
        static_cast<int>(100 * (m_bytesDone + bytesOfFile) / std::max<qint64>(m_bytesInAll, 1));
    QMetaObject::invokeMethod(
        this, [this, percent, batch = std::make_shared<BoardList>(std::exchange(m_batch, {}))] {
            m_inTransit = false;
            emit loaded(*batch, percent);
        });
}

} // namespace sudoku::ui
