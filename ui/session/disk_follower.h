#pragma once

#include "ui/session/loader.h"
#include "ui/session/loading.h"

#include <QFileSystemWatcher>

namespace sudoku::ui {

class Opener;
class Session;

/// Notices when what is open changes on disk. A document of one file follows that file. For anything else a
/// notice says that it has changed, and offers to read it again.
class DiskFollower : public QObject
{
    Q_OBJECT

public:
    DiskFollower(Session& session, Prompter& prompter, Opener& opener);

    /// Compares what is open with the disk in a moment. Call it when a change may have gone unseen, as on a
    /// network drive.
    void checkSoon();
    /// Compares them now, and starts to read what has changed.
    void check();
    bool isReading() const { return m_loader.isLoading(); }

private:
    void onSourceReplaced();
    void watch();
    void checkFile();
    void checkFiles();
    void reloadFile(const Loaded& loaded);
    void readAgain();
    void reloadFiles(const Loaded& loaded);
    /// The boards stay, and count as unsaved.
    void keepBoards(const QString& reason);
    bool mayReload();
    /// Says what a reload has done.
    void report(qsizetype lostBoards, const QStringList& remarks = {});

    Session& m_session;
    Prompter& m_prompter;
    Opener& m_opener;
    std::optional<QFileSystemWatcher> m_watcher; ///< made when first needed, since that costs start-up time
    QTimer m_pause;                              ///< lets the writer finish
    Loader m_loader;
    Task<FileListing> m_listing;
    /// The version that was last dealt with, so that each is read, and told of, only once.
    QList<Source::File> m_seen;
};

} // namespace sudoku::ui
