// The part of the Opener that adds boards to those that are open.

#include "ui/session/open_list.h"
#include "ui/session/opener.h"
#include "ui/session/session.h"

namespace sudoku::ui {

namespace {

bool isBlank(const Document& document)
{
    return document.items().size() == 1 && document.currentItem().savesAs({});
}

Items sheetsIn(const QList<BoardFile>& files)
{
    Items items;
    for (const BoardFile& file : files)
        items += file.items();
    return items;
}

} // namespace

void Opener::drop(const QStringList& paths)
{
    const Document& own = m_session.userDocument();
    const std::optional<BoardFile> file = paths.size() == 1 ? BoardFile::read(paths[0]) : std::nullopt;
    if (m_session.roomForBoards() == 0 || isBlank(own)
        || (file && file->records.size() == 1 && own.items().size() == 1)) {
        open(paths);
        return;
    }
    startReading(paths);
    m_mayAddIncoming = true;
}

bool Opener::settleDrop()
{
    if (m_incoming->state() == OpenList::State::Reading && m_incoming->mayBeEditable())
        return true;
    m_mayAddIncoming = false;
    const Items items = sheetsIn(m_incoming->editableFiles());
    const bool isSeveral = items.size() > 1 || m_session.userDocument().items().size() > 1;
    if (m_incoming->boards().errorCount() == m_incoming->boards().size() || items.isEmpty() || !isSeveral
        || items.size() > m_session.roomForBoards())
        return false;

    std::unique_ptr<OpenList> list = std::move(m_incoming);
    stopReading();
    const Choice choice = askToAdd(items, Choice::OpenInstead);
    if (choice == Choice::OpenInstead)
        m_incoming = std::move(list);
    return choice != Choice::OpenInstead;
}

Choice Opener::askToAdd(const Items& items, Choice alternative)
{
    const int count = static_cast<int>(items.size());
    const Choice choice =
        m_prompter.ask({count == 1 ? tr("Add this board to the list?")
                                   : tr("Add these %Ln boards to the list?", nullptr, count),
                        tr("They go after the board on show. Save writes the whole list as one file."),
                        {Choice::Add, alternative, Choice::Cancel}});
    if (choice != Choice::Add)
        return choice;
    // An empty board was waiting for them.
    Document& own = m_session.userDocument();
    const bool fills = own.currentItem().savesAs({}) && !own.isUnreadable();
    const qsizetype at = own.current() + (fills ? 0 : 1);
    own.splice(at, fills ? 1 : 0, items, at, tr("add boards"));
    return choice;
}

} // namespace sudoku::ui
