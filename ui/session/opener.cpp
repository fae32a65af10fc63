#include "ui/session/opener.h"

#include "core/words/read_words.h"
#include "ui/session/diagnostic_notice.h"
#include "ui/session/paster.h"
#include "ui/session/recent_files.h"
#include "ui/session/recovery.h"
#include "ui/session/saver.h"
#include "ui/session/session.h"

namespace sudoku::ui {

namespace {

/// Whether one file was opened and gave no board, nor a list of errors that would be worth looking through.
bool isFailure(const Loaded& loaded)
{
    if (loaded.source.files.size() > 1 || !loaded.source.folders.isEmpty() || loaded.boards->firstBoard()
        || loaded.marking)
        return false;
    const io::Record first = loaded.boards->record(0);
    return loaded.boards->size() == 1 || (!first.error->leavesBoard() && first.part.isEmpty());
}

bool isWorthAdding(const Loaded& loaded, Session& session)
{
    const Document& document = session.userDocument();
    const bool isCollection = document.size() > 1;
    return loaded.boards->firstBoard() && loaded.boards->size() <= session.roomForBoards()
           && (isCollection || (loaded.boards->size() > 1 && !document.currentItem().savesAs({})));
}

} // namespace

Opener::Opener(Session& session, Prompter& prompter, Saver& saver, Recovery& recovery,
               DiagnosticNotice& diagnostics, Paster& paster)
    : m_session(session)
    , m_prompter(prompter)
    , m_saver(saver)
    , m_recovery(recovery)
    , m_diagnostics(diagnostics)
    , m_paster(paster)
    , m_loader(session.notices(), Topic::Opening, prompter)
{
}

void Opener::start(const QStringList& paths)
{
    // Work from another computer may still be open there, so it is only offered.
    if (const auto waiting = m_recovery.waitingWork(); paths.isEmpty() && waiting && waiting->host.isEmpty())
        restore();
    else
        offerWaitingWork();
    open(paths);
}

void Opener::open(const QStringList& paths, std::optional<qsizetype> row)
{
    if (!paths.isEmpty())
        m_loader.load(paths, [this, row](const Loaded& loaded) { openLoaded(loaded, row); });
}

void Opener::drop(const QStringList& paths)
{
    m_loader.load(paths, [this](const Loaded& loaded) {
        if (!isWorthAdding(loaded, m_session)
            || m_paster.askToAdd(loaded.items, Choice::OpenInstead) == Choice::OpenInstead)
            openLoaded(loaded);
    });
}

void Opener::openLoaded(const Loaded& loaded, std::optional<qsizetype> row)
{
    if (loaded.end == Loaded::End::Stopped && !loaded.boards->firstBoard())
        return;
    if (loaded.boards->size() == 0)
        m_prompter.ask({tr("There is nothing to open."), tr("The folder holds no files.")});
    else if (const auto error = loaded.boards->record(0).error;
             isFailure(loaded) && error->cause == io::Cause::MarkingFile)
        m_prompter.ask({tr("“%1” could not be opened.").arg(loaded.source.name),
                        tr("The marking file is damaged, or from a later version of this program.")});
    else if (isFailure(loaded))
        refuse(loaded);
    else
        commit(loaded, row);
}

void Opener::refuse(const Loaded& loaded)
{
    Item item = loaded.boards->item(0);
    Loaded lone = loaded;
    lone.items = listOf(item);
    const auto openForCorners = [this, lone] { return commit(lone); };
    if (m_diagnostics.offerCorners(item.origin->error, item.picture, loaded.source.name, openForCorners)
        || !m_diagnostics.acceptsPartOf(loaded.source.path(), *item.origin->error))
        return;
    item.state = item.origin->state;
    lone.items = listOf(item);
    commit(lone);
}

bool Opener::commit(const Loaded& loaded, std::optional<qsizetype> row)
{
    Document& document = m_session.userDocument();
    const bool wasModified = document.isModified();
    if (!m_saver.mayReplaceWork())
        return false;
    if (wasModified && !document.isModified() && loaded.source.haveFilesChanged()) {
        open(loaded.source.paths, row); // the user has just saved onto one of these files
        return false;
    }

    const qsizetype first =
        std::min(row.value_or(loaded.boards->firstBoard().value_or(0)), loaded.boards->size() - 1);
    if (loaded.marking) {
        m_session.closeList();
        m_session.restore(*loaded.marking);
    } else if (loaded.items.isEmpty()) {
        m_session.openList(loaded.boards, loaded.source, first);
    } else {
        m_session.closeList();
        document.openItems(loaded.items, loaded.source, first);
    }
    if (loaded.end == Loaded::End::Full) {
        m_session.notices().post(
            {Topic::ListFull,
             tr("The window holds at most %L1 boards; the rest were not read. sudoku-check has no such limit.")
                 .arg(BoardList::mostRecords)});
    }
    if (loaded.source.paths.size() == 1)
        noteRecentFile(loaded.source.path());
    return true;
}

void Opener::openBoard(const BoardState& state, const QString& name)
{
    if (!m_saver.mayReplaceWork())
        return;
    m_loader.cancel();
    m_session.setAssignment(std::nullopt);
    m_session.closeList();
    m_session.userDocument().open(state, {.name = name});
}

void Opener::showRow(qsizetype index)
{
    if (!m_session.list()) {
        m_session.leaveLessonCopy();
        m_session.userDocument().setCurrent(index);
    } else if (m_saver.mayReplaceWork()) {
        m_session.openCopyOfRow(index);
    }
}

void Opener::restore()
{
    if (!m_saver.mayReplaceWork())
        return;
    if (m_recovery.restore()) {
        m_loader.cancel();
        m_session.closeList();
        m_session.notices().post({Topic::Restored, tr("Your unsaved work is restored.")});
    } else {
        m_prompter.ask({tr("The work was not restored."), tr("It is open in another window.")});
    }
    offerWaitingWork();
}

bool Opener::canRestore() const
{
    return m_recovery.waitingWork().has_value();
}

void Opener::offerWaitingWork()
{
    const auto waiting = m_recovery.waitingWork();
    if (!waiting) {
        m_session.notices().withdraw(Topic::WorkWaiting);
        return;
    }
    const QString text =
        waiting->host.isEmpty()
            ? tr("Unsaved work from last time is waiting.")
            : tr("Unsaved work from the computer “%1” is waiting. It may still be open there.")
                  .arg(printable(waiting->host));
    m_session.notices().post({Topic::WorkWaiting, text, tr("Restore"), [this] { restore(); }});
}

} // namespace sudoku::ui
