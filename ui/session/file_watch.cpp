#include "ui/session/file_watch.h"

#include <QFileInfo>

namespace sudoku::ui {

FileWatch::FileWatch(QObject* parent)
    : QObject(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        // The watcher drops a file that is replaced by renaming, as most editors do it.
        if (m_watcher->files().isEmpty() && QFileInfo::exists(m_path))
            m_watcher->addPath(m_path);
        emit touched();
    });
}

void FileWatch::watch(const QString& path)
{
    if (path == m_path)
        return;
    m_path = path;
    m_pause.stop();
    if (!m_watcher) {
        m_watcher.emplace();
        connect(&*m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::remind);
        // Only the folder can tell that a file which was gone for a while is back.
        connect(&*m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
            if (m_watcher->files().isEmpty() && QFileInfo::exists(m_path))
                remind();
        });
    }
    if (const QStringList old = m_watcher->files() + m_watcher->directories(); !old.isEmpty())
        m_watcher->removePaths(old);
    if (QFileInfo(path).isFile())
        m_watcher->addPaths({path, QFileInfo(path).path()});
}

} // namespace sudoku::ui
