#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace sudoku::ui {

/// Tells when any of some files and folders may have changed, once the writer has paused, however the writer
/// replaces a file.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(QObject* parent = nullptr);

    /// Watches `paths` in place of those before. Each file's folder must be among them: only the folder can
    /// tell that a file which was gone for a while is back.
    void watch(const QStringList& paths);

    /// Makes touched() come after a moment.
    void restartTimer();

signals:
    void touched();

private:
    void renew();

    QStringList m_paths;
    std::optional<QFileSystemWatcher> m_watcher; ///< made when first needed, since that costs start-up time
    QTimer m_pause;
};

} // namespace sudoku::ui
