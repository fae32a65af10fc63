#pragma once

#include <QStringList>

namespace sudoku::ui {

/// The files that were last opened or saved, the newest first.
QStringList recentFiles();
/// Also makes its folder the last one.
void noteRecentFile(const QString& path);
void clearRecentFiles();

/// Where file dialogs start.
QString lastFolder();
void setLastFolder(const QString& folder);

} // namespace sudoku::ui
