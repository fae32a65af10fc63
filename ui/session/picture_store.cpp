#include "ui/session/picture_store.h"

#include <QDataStream>
#include <QDir>
#include <QUuid>

namespace sudoku::ui {

constexpr QDataStream::Version pictureStreamVersion = QDataStream::Qt_6_4;

PictureStore::PictureStore(QString folder)
    : m_folder(std::move(folder))
{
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
        QDataStream stream(&file);
        stream.setVersion(pictureStreamVersion);
        stored.isWritten =
            folder.mkpath(".") && file.open(QIODevice::WriteOnly)
            && (stream << stored.picture.crossings << stored.picture.page).status() == QDataStream::Ok
            && file.flush();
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
    QDataStream stream(&file);
    stream.setVersion(pictureStreamVersion);
    io::Picture picture;
    if (QFileInfo(name).fileName() != name || !file.open(QIODevice::ReadOnly)
        || (stream >> picture.crossings >> picture.page).status() != QDataStream::Ok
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
