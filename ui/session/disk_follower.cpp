#include "ui/session/disk_follower.h"

#include "ui/session/open_list.h"
#include "ui/session/opener.h"
#include "ui/session/session.h"

namespace sudoku::ui {

namespace {

/// A user has about 8,000 watches for all programs on some systems. The files past this many are compared
/// when their folder changes, when their row is shown, and when the user comes back to the window.
constexpr qsizetype mostWatched = 1000;

} // namespace

DiskFollower::DiskFollower(Session& session, const Prompter& prompter, Opener& opener)
    : m_session(session)
    , m_prompter(prompter)
    , m_opener(opener)
{
    connect(&m_watch, &FileWatch::touched, this, &DiskFollower::look);
    connect(&session, &Session::opened, this, &DiskFollower::watchFiles);
    connect(&session, &Session::written, this, &DiskFollower::watchFiles);
    connect(&session, &Session::written, this, &DiskFollower::lookSoon);
    connect(&session, &Session::listReplaced, this, &DiskFollower::watchFiles);
    connect(&session, &Session::listChanged, this, &DiskFollower::followList);
}

void DiskFollower::lookSoon()
{
    if (m_session.list() || !m_session.userDocument().source().path.isEmpty())
        m_watch.restartTimer();
}

void DiskFollower::look()
{
    if (m_prompter.isAsking()) {
        m_watch.restartTimer();
        return;
    }
    if (OpenList* list = m_session.list())
        list->checkFiles();
    m_opener.reload();
}

void DiskFollower::followList()
{
    const OpenList* list = m_session.list();
    if (!list || list->state() == OpenList::State::Reading)
        return;
    watchFiles();
    completeSource();
    lookSoon(); // the files may have changed while they were read
    if (list->isStale())
        m_session.notices().post({Topic::ListStale,
                                  tr("The list is out of date: its files have changed on disk."),
                                  tr("Read Again"), [this, paths = list->paths()] { m_opener.open(paths); }});
    else
        m_session.notices().withdraw(Topic::ListStale);
}

void DiskFollower::completeSource()
{
    // A board that was shown while its file was being read did not know how many records the file has.
    Source source = m_session.userDocument().source();
    const BoardList& boards = m_session.list()->boards();
    const BoardList::File* file = boards.findFile(source.path);
    if (file && file->stamp == source.stamp && source.recordCount < boards.recordCountOf(*file)) {
        source.recordCount = boards.recordCountOf(*file);
        m_session.userDocument().relocate(source);
    }
}

void DiskFollower::watchFiles()
{
    QStringList paths;
    if (const OpenList* list = m_session.list()) {
        paths = list->folders().mid(0, mostWatched);
        for (const QString& path : list->paths().mid(0, mostWatched))
            paths << (list->folders().contains(path) ? path : QFileInfo(path).path());
        for (const BoardList::File& file : list->boards().files().mid(0, mostWatched))
            paths << file.path;
    }
    if (const QString path = m_session.userDocument().source().path; !path.isEmpty())
        paths << path << QFileInfo(path).path();
    m_watch.watch(paths);
}

} // namespace sudoku::ui
