#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace sudoku::ui {

/// Tells when one file may have changed, once its writer has paused, however the writer replaces it.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(QObject* parent = nullptr);

    /// An empty path watches nothing.
    void watch(const QString& path);

    /// Makes touched() come again after a moment.
    void remind() { m_pause.start(); }

signals:
    void touched();

private:
    QString m_path;
    std::optional<QFileSystemWatcher> m_watcher; ///< made when first needed, since that costs start-up time
    QTimer m_pause;
};

} // namespace sudoku::ui
