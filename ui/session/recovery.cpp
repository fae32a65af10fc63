#include "ui/session/recovery.h"

#include "ui/model/board_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QUuid>

namespace sudoku::ui {

namespace {

constexpr int formatVersion = 1;

struct Work {
    Sheet sheet;
    Sheet saved;
    Source source;
};

QByteArray encode(const Work& work)
{
    return QJsonDocument({{"version", formatVersion},
                          {"board", QString(io::toSheetFormat(work.sheet))},
                          {"saved", QString(io::toSheetFormat(work.saved))},
                          {"path", work.source.path},
                          {"name", work.source.name},
                          {"index", work.source.index},
                          {"digest", QString(work.source.digest.toHex())},
                          {"savesInPlace", work.source.savesInPlace}})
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
    return Work{board.sheetOf(0).sheet,
                saved.sheetOf(0).sheet,
                {json["path"].toString(), json["name"].toString(),
                 std::max<qint64>(0, json["index"].toInteger()),
                 QByteArray::fromHex(json["digest"].toString().toLatin1()), json["savesInPlace"].toBool()}};
}

} // namespace

struct Recovery::Claim {
    explicit Claim(const QString& file)
        : path(file)
        , lock(file + ".lock")
    {
        lock.setStaleLockTime(0); // never by age: only a lock whose process has gone is stale
        lock.tryLock();
    }

    QString path;
    QLockFile lock;
    Work work;
};

Recovery::Recovery(Document& document, const QString& folder, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_folder(folder)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::stateChanged, this, &Recovery::follow);
}

Recovery::~Recovery()
{
    finishWriting();
    if (m_delay.isActive())
        write();
    finishWriting();
}

bool Recovery::hasWaitingWork() const
{
    return claimWaitingWork() != nullptr;
}

bool Recovery::restore()
{
    std::unique_ptr<Claim> claim = claimWaitingWork();
    if (!claim)
        return false;
    // The file is taken over as it stands, so there is no moment at which the work is nowhere on disk.
    discard();
    m_document.restore(claim->work.sheet, claim->work.saved, claim->work.source);
    m_claim = std::move(claim);
    return true;
}

void Recovery::discard()
{
    m_delay.stop();
    if (!m_claim)
        return;
    finishWriting();
    QFile::remove(m_claim->path);
    m_claim.reset();
}

std::unique_ptr<Recovery::Claim> Recovery::claimWaitingWork() const
{
    for (const QFileInfo& file : QDir(m_folder.path()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto claim = std::make_unique<Claim>(file.filePath());
        if (const auto work = claim->lock.isLocked() ? decode(claim->path) : std::nullopt) {
            claim->work = *work;
            return claim;
        }
    }
    return nullptr;
}

void Recovery::follow()
{
    // The delay is not restarted, or steady typing would put the write off for ever.
    if (!m_document.isModified())
        discard();
    else if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::finishWriting()
{
    if (m_writing.valid())
        m_writing.get();
}

void Recovery::write()
{
    if (m_writing.valid() && m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        m_delay.start();
        return;
    }
    finishWriting();
    if (!m_claim) {
        m_folder.mkpath(".");
        m_claim =
            std::make_unique<Claim>(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"));
    }
    const QByteArray bytes = encode({m_document.sheet(), m_document.saved(), m_document.source()});
    m_writing = std::async(std::launch::async, [this, path = m_claim->path, bytes] {
        const auto error = io::saveSafely(path, bytes);
        if (error && !m_hasFailed)
            emit failed(error->reason);
        m_hasFailed = error.has_value();
    });
}

} // namespace sudoku::ui
