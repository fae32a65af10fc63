#include "ui/session/file_watch.h"

#include <QFileInfo>

namespace sudoku::ui {

FileWatch::FileWatch(QObject* parent)
    : QObject(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        renew(); // the watcher drops a file that is replaced by renaming, as most editors do it
        emit touched();
    });
}

void FileWatch::watch(const QStringList& paths)
{
    if (paths == m_paths)
        return;
    m_paths = paths;
    renew();
}

void FileWatch::restartTimer()
{
    m_pause.start();
}

void FileWatch::renew()
{
    if (!m_watcher) {
        m_watcher.emplace();
        connect(&*m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::restartTimer);
        connect(&*m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
            // A busy folder must not put the signal off for ever.
            if (!m_pause.isActive())
                restartTimer();
        });
    }
    if (const QStringList watched = m_watcher->files() + m_watcher->directories(); !watched.isEmpty())
        m_watcher->removePaths(watched);
    QStringList paths = m_paths;
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher->addPaths(paths);
}

} // namespace sudoku::ui
