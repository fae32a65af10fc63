#include "ui/session/recovery.h"

#include "ui/session/picture_store.h"
#include "ui/session/recovery_file.h"
#include "ui/session/session.h"

#include <QDirIterator>
#include <QLockFile>
#include <QSysInfo>
#include <QUuid>

namespace sudoku::ui {

namespace {

std::optional<Document::Work> readRecoveryFile(const QString& path, PictureStore* pictures)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? fromRecoveryFile(file.readAll(), pictures) : std::nullopt;
}

void makePrivate(const QString& folder)
{
    constexpr QFile::Permissions own = QFile::ReadOwner | QFile::WriteOwner;
    QFile::setPermissions(folder, own | QFile::ExeOwner);
    for (QDirIterator each(folder, QDir::AllEntries | QDir::NoDotAndDotDot | QDir::NoSymLinks,
                           QDirIterator::Subdirectories);
         each.hasNext();) {
        const QFileInfo entry = each.nextFileInfo();
        QFile::setPermissions(entry.filePath(), entry.isDir() ? own | QFile::ExeOwner : own);
    }
}

} // namespace

struct Recovery::Claim {
    explicit Claim(const QString& file)
        : path(file)
        , lock(file + ".lock")
        , pictures(folderOfPictures(file))
    {
        lock.setStaleLockTime(0); // never by age: only a lock whose process has gone is stale
    }

    static QString folderOfPictures(const QString& file) { return file + ".pictures"; }

    /// The other computer that locked the file, as happens in a shared home folder; else empty.
    QString otherHost() const
    {
        qint64 process = 0;
        QString host;
        QString program;
        return lock.getLockInfo(&process, &host, &program) && host != QSysInfo::machineHostName() ? host
                                                                                                  : QString();
    }

    /// False if a running program has the file. On a full disk no lock can be written, and none is needed.
    bool take()
    {
        if (lock.tryLock() || lock.error() != QLockFile::LockFailedError)
            return true;
        // Qt does not take a lock for stale if it is empty, or from another machine. But it refuses to remove
        // one that a running program holds.
        if (!lock.removeStaleLockFile())
            return false;
        return lock.tryLock() || lock.error() != QLockFile::LockFailedError;
    }

    QString path;
    QLockFile lock;
    PictureStore pictures;
};

Recovery::Recovery(Session& session, const QString& folder)
    : m_session(session)
    , m_notices(session.notices())
    , m_folder(folder)
{
    if (m_folder.exists())
        makePrivate(folder);
    m_disk.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        if (m_writing.isRunning())
            m_delay.start();
        else
            write();
    });
    connect(&session.userDocument(), &Document::stateChanged, this, &Recovery::scheduleWrite);
    connect(&session.listModel(), &ListModel::modelReset, this,
            &Recovery::scheduleWrite); // as for other puzzles to mark against
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this] {
        const QString reason = m_writing.result();
        if (reason.isEmpty())
            m_notices.withdraw(Topic::Unprotected);
        else if (m_claim && reason != m_failure) // else the user has been told, and may have dismissed it
            m_notices.post(
                {Topic::Unprotected, tr("Unsaved work is not protected against a crash: %1.").arg(reason)});
        m_failure = m_claim ? reason : QString();
    });
}

Recovery::~Recovery()
{
    if (m_delay.isActive())
        write();
    m_disk.waitForDone();
}

std::optional<Recovery::Waiting> Recovery::waitingWork() const
{
    std::optional<Waiting> elsewhere;
    for (const QFileInfo& file : QDir(m_folder.path()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if ((m_claim && m_claim->path == file.filePath()) || !readRecoveryFile(file.filePath(), nullptr))
            continue;
        Claim claim(file.filePath());
        const QString host = claim.otherHost();
        if (host.isEmpty() && claim.take() && QFileInfo::exists(claim.path))
            return Waiting{claim.path};
        if (!host.isEmpty() && !elsewhere)
            elsewhere = {claim.path, host};
    }
    return elsewhere;
}

bool Recovery::restore()
{
    const std::optional<Waiting> waiting = waitingWork();
    auto claim = waiting ? std::make_shared<Claim>(waiting->path) : nullptr;
    if (!claim || !claim->take())
        return false;
    // If the other computer's program is running after all, the two must not write one file.
    if (const QString path = newPath(); !waiting->host.isEmpty() && QFile::rename(claim->path, path)) {
        QDir().rename(Claim::folderOfPictures(claim->path), Claim::folderOfPictures(path));
        claim = std::make_shared<Claim>(path);
        claim->take();
    }
    const std::optional<Document::Work> work = readRecoveryFile(claim->path, &claim->pictures);
    if (!work)
        return false;
    // The file is taken over as it stands, so there is no moment at which the work is nowhere on disk.
    discard();
    m_session.restore(*work);
    m_claim = std::move(claim);
    return true;
}

void Recovery::discard()
{
    m_delay.stop();
    if (m_claim)
        m_disk.start([claim = std::move(m_claim)] {
            QFile::remove(claim->path);
            claim->pictures.removeAll();
        });
    // With nothing unsaved, nothing is at risk. The next failure is told afresh.
    m_failure.clear();
    m_notices.withdraw(Topic::Unprotected);
}

QString Recovery::newPath() const
{
    return m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
}

void Recovery::scheduleWrite()
{
    // The delay is not restarted, or steady typing would put the write off for ever.
    if (!m_session.userDocument().isModified())
        discard();
    else if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::write()
{
    if (!m_claim)
        m_claim = std::make_shared<Claim>(newPath());
    m_writing.setFuture(
        QtConcurrent::run(&m_disk, [claim = m_claim, folder = m_folder.path(), work = m_session.work()] {
            QDir().mkpath(folder);
            makePrivate(folder);
            if (!claim->lock.isLocked()) // the disk may have been full the last time
                claim->take();
            // The boards go first, since the first writing of many pictures takes a while.
            const std::optional<io::SaveError> error =
                io::saveSafely(claim->path, toRecoveryFile(work, claim->pictures));
            QString failure = error ? error->reason : claim->pictures.sync();
            makePrivate(folder);
            return failure;
        }));
}

} // namespace sudoku::ui
