#pragma once

#include "ui/session/file_watch.h"
#include "ui/window/window_parts.h"

namespace sudoku::ui {

/// When the open file changes on disk, an unmodified board follows it, and a modified one asks.
class DiskFollower : public QObject
{
    Q_OBJECT

public:
    explicit DiskFollower(const WindowParts& parts);

private:
    void look();
    bool mayReload();

    WindowParts m_parts;
    FileWatch m_watch;
    QByteArray m_seen; ///< the digest of the content that was last dealt with
};

} // namespace sudoku::ui
