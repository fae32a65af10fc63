// The part of the Opener that shows one record of a list, and tells what the reader said of it.

#include "core/io/reader.h"
#include "core/words/read_words.h"
#include "ui/session/open_list.h"
#include "ui/session/opener.h"
#include "ui/session/saver.h"
#include "ui/session/session.h"

namespace sudoku::ui {

namespace {

/// `state`, with those cells of `after` that differ from `before`.
BoardState withChanges(BoardState state, const BoardState& before, const BoardState& after)
{
    for (const Cell cell : allCells) {
        const CellContent content = after.at(cell);
        if (content == before.at(cell))
            continue;
        state.set(cell, content.digit, content.notes);
        state.doubts[cell.index()] = content.doubt;
        if (content.locked)
            state.clues.set(cell, state.board.at(cell));
    }
    return state;
}

} // namespace

void Opener::openRecord(qsizetype index)
{
    const OpenList* list = m_session.list();
    if (!list) {
        m_session.leaveLessonCopy();
        m_session.userDocument().setCurrent(index);
        return;
    }
    const BoardList::File file = list->boards().fileOf(index);
    const io::Record record = list->boards().record(index);
    Source source =
        sourceOf(file.path, file.stamp, record, index - file.firstRecord, list->boards().recordCountOf(file));
    source.gaveNoBoard = record.error.has_value();
    // A board that is still in the list is not lost by leaving it, whatever has become of its file.
    const bool staysInList = m_session.placeInList() && !m_session.userDocument().isEdited();
    if (!staysInList && !m_saver.mayReplaceWork())
        return;
    // The list may have been read again while the question was open.
    const BoardList::File* now = list->boards().findFile(file.path);
    std::optional<qint64> inFile = source.index;
    if (now && now->stamp != file.stamp)
        inFile = BoardFile::fromList(list->boards(), *now).findAgain(source, record.board);
    if (now && inFile)
        commitRecord(now->firstRecord + *inFile);
}

void Opener::makeListEditable()
{
    const OpenList* list = m_session.list();
    const std::optional<qsizetype> place = m_session.placeInList();
    if (!list || list->editableFiles().size() != 1 || !place)
        return;
    if (m_prompter.isAsking()) {
        m_afterQuestion.start();
        return;
    }
    // The user may have begun to work on the board that was shown meanwhile, without its locks and notes.
    Document& own = m_session.userDocument();
    const BoardFile file = list->editableFiles()[0];
    const std::optional<Item> edited = own.isEdited() ? std::optional(own.currentItem()) : std::nullopt;
    const BoardState bare = own.savedItems()[0]->state;
    m_session.setList(nullptr);
    own.openItems(file.items(), file.source(), *place);
    if (edited)
        own.replace(withChanges(own.state(), bare, edited->state), edited->picture, BoardModel::tr("typing"));
}

void Opener::commitRecord(qsizetype index)
{
    const BoardList& list = m_session.list()->boards();
    const BoardList::File& listed = list.fileOf(index);
    const qsizetype inFile = index - listed.firstRecord;
    const io::Record record = list.record(index);
    Source source = sourceOf(listed.path, listed.stamp, record, inFile, list.recordCountOf(listed));
    Item one{record.state(), {}, record.picture};
    QList<io::Diagnostic> warnings = record.warnings;
    // A small file is read again for what a row does not hold: locks, notes, and whether it saves in place.
    if (const auto file = BoardFile::read(listed.path); file && file->stamp == listed.stamp
                                                        && inFile < file->records.size()
                                                        && file->records[inFile] == record) {
        source = file->sourceOf(inFile);
        one = file->stateOf(inFile);
        warnings = file->warningsOf(inFile);
    }
    source.gaveNoBoard = record.error.has_value();
    if (record.error)
        one.state = {};
    m_session.userDocument().openItems(listOf(one), source);
    tellOfRecord(record, warnings);
    if (FileStamp::of(source.path) != source.stamp) {
        m_session.list()->checkFiles();
        reload();
    }
}

bool Opener::acceptsPartOf(const QString& path, io::Diagnostic error)
{
    // A pipe cannot be read again.
    if (QFile file(path); error.part.isEmpty() && QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly))
        io::addExcerpt(error, file);
    return m_prompter.acceptsPartOf(
        tr("“%1” could not be opened.").arg(printable(QFileInfo(path).fileName())), error);
}

bool Opener::offerCorners(const io::Record& record, const std::optional<Source>& source)
{
    if (!record.error || record.picture.page.isEmpty())
        return false;
    const auto accept = [this, picture = record.picture, source] {
        if (source && !m_saver.mayReplaceWork())
            return;
        if (source) {
            m_session.setList(nullptr);
            m_session.userDocument().open({}, *source, picture);
        }
        emit cornersWanted(picture);
    };
    const QString cause = ReadWords::placeAndCause(*record.error) + '.';
    m_session.notices().post(
        {Topic::BoardRead, source ? source->name + ": " + cause : cause, tr("Place the Corners…"), accept});
    return true;
}

void Opener::tellOfRecord(const io::Record& record, const QList<io::Diagnostic>& warnings)
{
    if (offerCorners(record))
        return;
    const auto showLine = [this, record, source = m_session.userDocument().source()]() mutable {
        if (!acceptsPartOf(source.path, *record.error))
            return;
        source.gaveNoBoard = false;
        if (m_session.userDocument().currentItem().origin) // one board among the document's others
            m_session.userDocument().edit(record.board, BoardModel::tr("typing"));
        else if (m_saver.mayReplaceWork())
            m_session.userDocument().open(record.board, source);
    };
    Notices& notices = m_session.notices();
    QStringList lines = ReadWords::sentences(io::apartFromDoubts(warnings));
    if (record.error)
        lines.prepend(ReadWords::placeAndCause(*record.error));
    if (record.error && record.error->hasFaultyLine())
        notices.post({Topic::BoardRead, lines.join('\n'), tr("Show the Line"), showLine});
    else if (!lines.isEmpty())
        notices.post({Topic::BoardRead, lines.join('\n')});
    else
        notices.withdraw(Topic::BoardRead);
}

} // namespace sudoku::ui
