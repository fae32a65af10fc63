// The part of the Opener that adds boards to those that are open.

#include "ui/session/open_list.h"
#include "ui/session/opener.h"
#include "ui/session/session.h"

namespace sudoku::ui {

namespace {

bool isBlank(const Document& document)
{
    return document.sheets().size() == 1 && document.currentSheet().savesAs({});
}

SheetList sheetsIn(const QList<BoardFile>& files)
{
    SheetList sheets;
    for (const BoardFile& file : files)
        sheets += file.sheets();
    return sheets;
}

} // namespace

void Opener::drop(const QStringList& paths)
{
    const Document& own = m_session.own();
    const std::optional<BoardFile> file = paths.size() == 1 ? BoardFile::read(paths[0]) : std::nullopt;
    if (m_session.roomForBoards() == 0 || isBlank(own)
        || (file && file->records.size() == 1 && own.sheets().size() == 1)) {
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
    const SheetList sheets = sheetsIn(m_incoming->editableFiles());
    const bool isSeveral = sheets.size() > 1 || m_session.own().sheets().size() > 1;
    if (m_incoming->boards().errorCount() == m_incoming->boards().size() || sheets.isEmpty() || !isSeveral
        || sheets.size() > m_session.roomForBoards())
        return false;

    std::unique_ptr<OpenList> list = std::move(m_incoming);
    stopReading();
    const Choice choice = askToAdd(sheets, Choice::OpenInstead);
    if (choice == Choice::OpenInstead)
        m_incoming = std::move(list);
    return choice != Choice::OpenInstead;
}

Choice Opener::askToAdd(const SheetList& sheets, Choice alternative)
{
    const int count = static_cast<int>(sheets.size());
    const Choice choice =
        m_prompter.ask({count == 1 ? tr("Add this board to the list?")
                                   : tr("Add these %Ln boards to the list?", nullptr, count),
                        tr("They go after the board on show. Save writes the whole list as one file."),
                        {Choice::Add, alternative, Choice::Cancel}});
    if (choice != Choice::Add)
        return choice;
    // An empty board was waiting for them.
    Document& own = m_session.own();
    const bool fills = own.currentSheet().savesAs({}) && !own.isUnreadable();
    const qsizetype at = own.current() + (fills ? 0 : 1);
    own.splice(at, fills ? 1 : 0, sheets, at, tr("add boards"));
    return choice;
}

} // namespace sudoku::ui
