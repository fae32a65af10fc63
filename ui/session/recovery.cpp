#include "ui/session/recovery.h"

#include "ui/model/board_file.h"
#include "ui/model/document.h"
#include "ui/session/notices.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QSysInfo>
#include <QUuid>

namespace sudoku::ui {

namespace {

constexpr int formatVersion = 1;

struct Work {
    Sheet sheet;
    Sheet saved;
    Source source;
    io::Picture picture;
};

/// For each cell, its second reading, 0 for empty; or -1 if it is not in doubt.
QJsonArray doubtsOf(const Sheet& sheet)
{
    const Board readings = sheet.secondReadings();
    QJsonArray doubts;
    for (const Cell cell : allCells)
        doubts << (sheet.at(cell).doubt ? readings.values()[cell.index()] : -1);
    return doubts;
}

Sheet withDoubts(Sheet sheet, const QJsonArray& doubts)
{
    for (int index = 0; index < std::min<qsizetype>(cellCount, doubts.size()); ++index) {
        if (const int value = doubts[index].toInt(-1); value >= 0 && value <= 9)
            sheet.doubts[index] = Sheet::Doubt{value == 0 ? std::nullopt : std::optional(Digit(value))};
    }
    return sheet;
}

QJsonObject toJson(const io::Picture& picture)
{
    QJsonArray crossings;
    for (const QPointF point : picture.crossings)
        crossings << point.x() << point.y();
    return {{"page", QString(picture.page.toBase64())}, {"crossings", crossings}};
}

io::Picture pictureOf(const QJsonObject& json)
{
    io::Picture picture{QByteArray::fromBase64(json["page"].toString().toLatin1())};
    const QJsonArray numbers = json["crossings"].toArray();
    for (qsizetype at = 0; numbers.size() == 2 * io::Picture::crossingCount && at < numbers.size(); at += 2)
        picture.crossings << QPointF(numbers[at].toDouble(), numbers[at + 1].toDouble());
    return picture;
}

QByteArray encode(const Work& work)
{
    return QJsonDocument({{"version", formatVersion},
                          {"board", QString(io::toSheetFormat(work.sheet))},
                          {"saved", QString(io::toSheetFormat(work.saved))},
                          {"path", work.source.path},
                          {"name", work.source.name},
                          {"index", work.source.index},
                          {"digest", QString(work.source.digest.toHex())},
                          {"savesInPlace", work.source.savesInPlace},
                          {"recordCount", work.source.recordCount},
                          {"title", work.source.title},
                          {"doubts", doubtsOf(work.sheet)},
                          {"picture", toJson(work.picture)}})
        .toJson();
}

/// Nothing for a file that is damaged or from a later version. Such a file is left where it is.
std::optional<Work> decode(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    const BoardFile board = BoardFile::fromText(json["board"].toString().toUtf8());
    const BoardFile saved = BoardFile::fromText(json["saved"].toString().toUtf8());
    if (json["version"] != formatVersion || board.records[0].error || saved.records[0].error)
        return std::nullopt;
    return Work{withDoubts(board.sheetOf(0).sheet, json["doubts"].toArray()),
                saved.sheetOf(0).sheet,
                {.path = json["path"].toString(),
                 .name = json["name"].toString(),
                 .index = std::max<qint64>(0, json["index"].toInteger()),
                 .digest = QByteArray::fromHex(json["digest"].toString().toLatin1()),
                 .savesInPlace = json["savesInPlace"].toBool(),
                 // Without a count, only a file that saves in place is known to have had one record.
                 .recordCount = json["recordCount"].toInteger(json["savesInPlace"].toBool() ? 1 : 0),
                 .title = json["title"].toString()},
                pictureOf(json["picture"].toObject())};
}

} // namespace

struct Recovery::Claim {
    explicit Claim(const QString& file)
        : path(file)
        , lock(file + ".lock")
    {
        lock.setStaleLockTime(0); // never by age: only a lock whose process has gone is stale
    }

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
};

Recovery::Recovery(Document& document, Notices& notices, const QString& folder)
    : m_document(document)
    , m_notices(notices)
    , m_folder(folder)
{
    m_disk.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        if (m_writing.isRunning())
            m_delay.start();
        else
            write();
    });
    connect(&document, &Document::stateChanged, this, &Recovery::follow);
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
        if ((m_claim && m_claim->path == file.filePath()) || !decode(file.filePath()))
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
    const std::optional<Work> work = claim && claim->take() ? decode(claim->path) : std::nullopt;
    if (!work)
        return false;
    // If the other computer's program is running after all, the two must not write one file.
    if (const QString path = newPath(); !waiting->host.isEmpty() && QFile::rename(claim->path, path)) {
        claim = std::make_shared<Claim>(path);
        claim->take();
    }
    // The file is taken over as it stands, so there is no moment at which the work is nowhere on disk.
    discard();
    m_document.restore(work->sheet, work->saved, work->source, work->picture);
    m_claim = std::move(claim);
    return true;
}

void Recovery::discard()
{
    m_delay.stop();
    if (m_claim)
        m_disk.start([claim = std::move(m_claim)] { QFile::remove(claim->path); });
    // With nothing unsaved, nothing is at risk. The next failure is told afresh.
    m_failure.clear();
    m_notices.withdraw(Topic::Unprotected);
}

QString Recovery::newPath() const
{
    return m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
}

void Recovery::follow()
{
    // The delay is not restarted, or steady typing would put the write off for ever.
    if (!m_document.isModified())
        discard();
    else if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::write()
{
    if (!m_claim)
        m_claim = std::make_shared<Claim>(newPath());
    // Of a last copy, nothing is saved anywhere.
    const QByteArray bytes =
        encode({m_document.sheet(), m_document.isLastCopy() ? Sheet() : m_document.saved(),
                m_document.source(), m_document.picture()});
    m_writing.setFuture(QtConcurrent::run(&m_disk, [claim = m_claim, folder = m_folder.path(), bytes] {
        QDir().mkpath(folder);
        if (!claim->lock.isLocked()) // the disk may have been full the last time
            claim->take();
        return io::saveSafely(claim->path, bytes).value_or(io::SaveError()).reason;
    }));
}

} // namespace sudoku::ui
