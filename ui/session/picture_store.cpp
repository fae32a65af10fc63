#include "ui/session/picture_store.h"

#include <QDataStream>
#include <QDir>
#include <QUuid>

namespace sudoku::ui {

namespace {

constexpr QDataStream::Version pictureStreamVersion = QDataStream::Qt_6_4;

QByteArray fileOf(const io::Picture& picture)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(pictureStreamVersion);
    stream << picture.crossings << picture.page;
    return bytes;
}

} // namespace

PictureStore::PictureStore(QString folder, Fetch fetch)
    : m_folder(std::move(folder))
    , m_fetch(std::move(fetch))
{
}

QList<std::pair<QString, QByteArray>> PictureStore::files() const
{
    QList<std::pair<QString, QByteArray>> all;
    for (const auto& [key, stored] : m_stored)
        all.emplace_back(stored.name, fileOf(stored.picture));
    return all;
}

QString PictureStore::nameOf(const io::Picture& picture)
{
    Stored& stored = m_stored[keyOf(picture)];
    if (stored.name.isEmpty())
        stored = {picture, QUuid::createUuid().toString(QUuid::Id128)};
    stored.isUsed = true;
    return stored.name;
}

QString PictureStore::sync()
{
    const QDir folder(m_folder);
    std::erase_if(m_stored, [&](auto& entry) {
        return !entry.second.isUsed
               && (QFile::remove(folder.filePath(entry.second.name)) || !entry.second.isWritten);
    });
    QString failure;
    for (auto& [key, stored] : m_stored) {
        stored.isUsed = false;
        if (stored.isWritten)
            continue;
        QFile file(folder.filePath(stored.name));
        stored.isWritten = folder.mkpath(".") && file.open(QIODevice::WriteOnly)
                           && file.write(fileOf(stored.picture)) > 0 && file.flush();
        if (!stored.isWritten)
            failure = file.errorString();
    }
    return failure;
}

io::Picture PictureStore::read(const QString& name)
{
    const auto known = std::ranges::find(m_stored, name, [](const auto& entry) { return entry.second.name; });
    if (known != m_stored.end())
        return known->second.picture;
    QFile file(QDir(m_folder).filePath(name));
    const bool isOpen = !m_fetch && QFileInfo(name).fileName() == name && file.open(QIODevice::ReadOnly);
    QDataStream stream(m_fetch ? m_fetch(name) : (isOpen ? file.readAll() : QByteArray()));
    stream.setVersion(pictureStreamVersion);
    io::Picture picture;
    if ((stream >> picture.crossings >> picture.page).status() != QDataStream::Ok
        || (picture.hasGrid() && picture.crossings.size() != io::Picture::crossingCount))
        return {};
    if (picture.page == m_lastPage)
        picture.page = m_lastPage;
    m_lastPage = picture.page;
    m_stored[keyOf(picture)] = {picture, name, true, false};
    return picture;
}

void PictureStore::removeAll()
{
    QDir(m_folder).removeRecursively();
}

} // namespace sudoku::ui
