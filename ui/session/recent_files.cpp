#include "ui/session/recent_files.h"

#include <QDir>
#include <QSettings>

namespace sudoku::ui {

namespace {

constexpr auto recentKey = "recentFiles";
constexpr auto folderKey = "lastFolder";

} // namespace

QStringList recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void noteRecentFile(const QString& path)
{
    constexpr int mostKept = 9; // each has a digit as its key
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentKey, recent.mid(0, mostKept));
    setLastFolder(QFileInfo(path).path());
}

void clearRecentFiles()
{
    QSettings().remove(recentKey);
}

QString lastFolder()
{
    const QString folder = QSettings().value(folderKey).toString();
    return QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

void setLastFolder(const QString& folder)
{
    QSettings().setValue(folderKey, folder);
}

} // namespace sudoku::ui
