#include "ui/session/disk_follower.h"

#include "core/words/read_words.h"
#include "ui/session/opener.h"
#include "ui/session/prompter.h"
#include "ui/session/session.h"
#include "ui/session/versions.h"

namespace sudoku::ui {

DiskFollower::DiskFollower(Session& session, Prompter& prompter, Opener& opener)
    : m_session(session)
    , m_prompter(prompter)
    , m_opener(opener)
    , m_loader(session.notices(), Topic::Rereading, prompter)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &DiskFollower::check);
    connect(&session, &Session::sourceReplaced, this, &DiskFollower::onSourceReplaced);
}

void DiskFollower::checkSoon()
{
    if (m_session.source().kind != Source::Kind::Detached)
        m_pause.start();
}

void DiskFollower::onSourceReplaced()
{
    m_loader.cancel();
    m_listing.cancel();
    m_seen = m_session.source().files;
    m_session.notices().withdraw(Topic::FileChanged);
    m_session.notices().withdraw(Topic::ListStopped);
    if (m_session.source().isPartial) {
        m_session.notices().post(
            {Topic::ListStopped, tr("Reading was stopped, so the list is incomplete."),
             m_session.source().kind == Source::Kind::Files ? tr("Read Again") : QString(),
             [this] { readAgain(); }});
    }
    m_watcher.reset();
    checkSoon(); // the files may have changed while they were read
}

void DiskFollower::watch()
{
    // On some systems a user has about 8,000 watches for all programs. Files past this many are compared when
    // their folder changes, and when the user comes back to the window.
    constexpr qsizetype mostWatched = 1000;
    const Source& source = m_session.source();
    QStringList paths = source.folders.mid(0, mostWatched);
    // Only its folder can tell that a file which was gone for a while is back.
    for (const QString& path : source.paths.mid(0, mostWatched))
        paths << QFileInfo(path).path();
    for (const Source::File& file : source.files.mid(0, mostWatched))
        paths << file.path;
    if (!m_watcher) {
        m_watcher.emplace();
        connect(&*m_watcher, &QFileSystemWatcher::fileChanged, this, &DiskFollower::checkSoon);
        connect(&*m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
            if (!m_pause.isActive()) // a busy folder must not put the check off for ever
                checkSoon();
        });
    }
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher->addPaths(paths);
}

void DiskFollower::check()
{
    if (m_session.source().kind == Source::Kind::Detached)
        return;
    watch(); // again each time, since a file that an editor replaces by renaming loses its watch
    if (m_prompter.isAsking() || m_loader.isLoading() || m_listing.isRunning())
        m_pause.start();
    else if (m_session.source().kind == Source::Kind::OneFile)
        checkFile();
    else
        checkFiles();
}

void DiskFollower::checkFile()
{
    const QString path = m_session.source().path();
    const QList<Source::File> now{{path, FileStamp::of(path)}};
    if (std::exchange(m_seen, now) == now)
        return;
    if (now[0].stamp.isKnown())
        m_loader.load({path}, [this](const Loaded& loaded) { reloadFile(loaded); });
    else
        keepBoards(tr("Open it again to see the changes."));
}

void DiskFollower::checkFiles()
{
    m_listing.start(
        std::bind_front(FileListing::of, m_session.source().paths), [this](const FileListing& listing) {
            const QList<Source::File> now = listing.files();
            if (std::exchange(m_seen, now) == now)
                return;
            // Files that were added take nothing away, but a changed or lost one may have held the only other
            // copy.
            Document& document = m_session.userDocument();
            document.setLastCopy(document.source().haveFilesChanged());
            if (now == m_session.source().files)
                m_session.notices().withdraw(Topic::FileChanged);
            else
                m_session.notices().post({Topic::FileChanged,
                                          tr("The list is out of date: its files have changed on disk."),
                                          tr("Read Again"), [this] { readAgain(); }});
        });
}

void DiskFollower::reloadFile(const Loaded& loaded)
{
    Document& document = m_session.userDocument();
    const Items saved = document.savedItems();
    if (loaded.source.kind != Source::Kind::OneFile) {
        keepBoards(tr("Open it again to see the changes."));
        return;
    }
    const bool hasSameBytes =
        !loaded.source.digest.isEmpty() && loaded.source.digest == document.source().digest;
    if (hasSameBytes || holdTheSame(saved, loaded.items)) {
        if (document.isLastCopy())
            m_session.notices().withdraw(Topic::FileChanged);
        document.setSource(loaded.source);
        return;
    }
    if (const auto damage =
            loaded.boards->firstBoard() ? newDamageIn(saved, loaded.items) : loaded.boards->record(0).error) {
        keepBoards(ReadWords::placeAndCause(*damage) + '.');
        return;
    }
    m_session.notices().withdraw(Topic::FileChanged);
    if (document.isEdited() && !mayReload()) {
        document.setLastCopy(true);
        return;
    }
    document.reload(loaded.items, loaded.items, loaded.source,
                    rowAfterChange(document.items(), document.current(), loaded.items));
    report(lostCount(saved, loaded.items));
}

void DiskFollower::readAgain()
{
    m_loader.load(m_session.source().paths, [this](const Loaded& loaded) {
        if (loaded.end == Loaded::End::Stopped)
            return;
        if (m_session.list() || !loaded.fitsDocument())
            m_opener.openLoaded(loaded, m_session.currentRow());
        else
            reloadFiles(loaded);
    });
}

void DiskFollower::reloadFiles(const Loaded& loaded)
{
    Document& document = m_session.userDocument();
    const Items saved = document.savedItems();
    if (!loaded.boards->firstBoard()) {
        keepBoards(tr("No board can be read there now."));
        return;
    }
    const Merged merged = withCorrections(saved, document.items(), loaded.items, loaded.source.paths);
    document.reload(merged.items, loaded.items, loaded.source,
                    rowAfterChange(document.items(), document.current(), merged.items));
    onSourceReplaced();
    QStringList remarks;
    if (merged.lostCorrections > 0)
        remarks << tr("Corrections that were left out, since their boards have changed or gone: %L1.")
                       .arg(merged.lostCorrections);
    if (merged.keptBoards > 0)
        remarks << tr("Boards that can no longer be read there, and stay as they were: %L1.")
                       .arg(merged.keptBoards);
    if (merged.wasRearranged)
        remarks << tr("Boards that you had moved or removed are back in their places.");
    report(lostCount(saved, merged.items), remarks);
}

void DiskFollower::keepBoards(const QString& reason)
{
    Document& document = m_session.userDocument();
    document.setLastCopy(
        !std::ranges::all_of(document.savedItems(), [](const auto& item) { return item->isUnreadable(); }));
    m_session.notices().post(
        {Topic::FileChanged,
         tr("“%1” has changed on disk, and what is open stays as it was.").arg(document.name()) + ' '
             + reason});
}

bool DiskFollower::mayReload()
{
    const auto onShow = m_session.showUserDocumentForNow();
    return m_prompter.ask(
               {tr("“%1” has changed on disk.").arg(m_session.userDocument().name()),
                tr("The board here has unsaved changes too. Undo brings them back after a reload."),
                {Choice::KeepMine, Choice::Reload}})
           == Choice::Reload;
}

void DiskFollower::report(qsizetype lostBoards, const QStringList& remarks)
{
    QStringList sentences{
        tr("“%1” has changed on disk, and was read again.").arg(m_session.userDocument().name())};
    if (lostBoards > 0)
        sentences << (lostBoards == 1
                          ? tr("1 board is no longer in it.")
                          : tr("%Ln boards are no longer in it.", nullptr, static_cast<int>(lostBoards)));
    sentences += remarks;
    if (sentences.size() == 1) {
        m_session.notices().flash(sentences[0]);
        return;
    }
    sentences << tr("Undo brings back what was here.");
    m_session.notices().post({Topic::FileChanged, sentences.join(' ')});
}

} // namespace sudoku::ui
