#include "ui/session/session.h"

#include "core/words/read_words.h"
#include "ui/session/open_list.h"

#include <utility>

namespace sudoku::ui {

Session::Session(QObject* parent)
    : QObject(parent)
{
    for (Document* document : {&m_userDocument, &m_lessonCopy}) {
        m_undoGroup.addStack(&document->undoStack());
        connect(document, &Document::cellRestored, this, &Session::cellRestored);
        connect(document, &Document::stateChanged, this, &Session::titleChanged);
        connect(document, &Document::relocated, this, &Session::sourceChanged);
        connect(document, &Document::written, this, &Session::written);
    }
    m_undoGroup.setActiveStack(&m_userDocument.undoStack());
    connect(&m_model, &BoardModel::boardChanged, this, &Session::boardChanged);
    connect(&m_userDocument, &Document::opened, this, &Session::onOpened);
    connect(&m_userDocument, &Document::spliced, this, &Session::onSpliced);
    connect(&m_userDocument, &Document::currentBoardChanged, this, [this] {
        m_notices.withdraw(Topic::BoardRead);
        setLessonCopyShown(false);
        emit boardReplaced();
        emit currentBoardChanged();
    });
    connect(this, &Session::boardReplaced, this, &Session::sourceChanged);
    connect(&m_userDocument, &Document::written, this, [this] { withdrawBoardNotices(); });
}

Session::~Session() = default;

void Session::showLessonCopy(const BoardState& state)
{
    setMode(Mode::Lesson);
    m_lessonCopy.open(state, {.name = tr("Lesson copy")});
    if (showsLessonCopy())
        emit boardReplaced();
    setLessonCopyShown(true);
}

Session::UserDocumentOnShow::UserDocumentOnShow(Session& session)
    : m_session(session)
    , m_showedCopy(session.showsLessonCopy())
{
    session.setLessonCopyShown(false);
}

Session::UserDocumentOnShow::~UserDocumentOnShow()
{
    m_session.setLessonCopyShown(m_showedCopy);
}

void Session::setList(std::unique_ptr<OpenList> list)
{
    if (!list && !m_list)
        return;
    const std::unique_ptr<OpenList> old = std::exchange(m_list, std::move(list));
    for (const Topic topic : {Topic::ListIncomplete, Topic::ListStale})
        m_notices.withdraw(topic);
    m_listModel.setRows(m_list ? m_list->rows() : m_ownRows);
    if (m_list) {
        connect(m_list.get(), &OpenList::spliced, &m_listModel, &ListModel::splice);
        connect(m_list.get(), &OpenList::changed, this, &Session::followList);
    }
    emit listReplaced();
    followList();
}

std::optional<qsizetype> Session::placeInList() const
{
    if (!m_list)
        return showsLessonCopy() ? std::nullopt : std::optional(m_userDocument.current());
    const Source& source = active().source();
    const BoardList::File* file = m_list->boards().findFile(source.path);
    if (!file || file->stamp != source.stamp)
        return std::nullopt;
    return file->firstRecord + source.index;
}

qsizetype Session::roomForBoards() const
{
    return m_list || showsLessonCopy() ? 0 : Document::mostItems - m_userDocument.items().size();
}

QString Session::shownName() const
{
    const Document& shown = active();
    if (const BoardList::File* file = m_list ? m_list->boards().findFile(shown.source().path) : nullptr)
        return printable(file->label.left(file->label.lastIndexOf('/') + 1)) + shown.name();
    const QString title = printable(shown.currentItem().title.left(60).replace('\n', ' '));
    if (title.isEmpty() && shown.items().size() == 1)
        return shown.name();
    return shown.name() + ": " + (title.isEmpty() ? QString::number(shown.current() + 1) : title);
}

void Session::setAssignment(const std::optional<Assignment>& assignment)
{
    if (!assignment && !m_assignment)
        return;
    m_assignment = assignment;
    m_notices.withdraw(Topic::Marking);
    m_model.setAssignment(this->assignment());
    m_listModel.setAssignment(this->assignment());
    emit modeChanged();
}

std::optional<SolutionCount> Session::solutionsToTell() const
{
    const Document& shown = active();
    const bool tells =
        marksShown() && !m_assignment && !shown.state().hasLocks() && shown.verdict() != Verdict::Solved;
    return tells ? std::optional(shown.solutionCount()) : std::nullopt;
}

void Session::setLessonCopyShown(bool shown)
{
    if (shown == showsLessonCopy())
        return;
    Document& document = shown ? m_lessonCopy : m_userDocument;
    m_undoGroup.setActiveStack(&document.undoStack());
    m_model.setDocument(document);
    emit titleChanged();
    emit boardReplaced();
}

void Session::setMode(Mode mode)
{
    if (mode != Mode::Lesson)
        setLessonCopyShown(false);
    if (std::exchange(m_mode, mode) != mode)
        announceMode();
}

void Session::setAnswerHidden(bool hidden)
{
    if (std::exchange(m_answerHidden, hidden) != hidden)
        announceMode();
}

void Session::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) != presenting)
        announceMode();
}

void Session::onSpliced(qsizetype at, qsizetype removed, qsizetype added)
{
    if (m_list)
        return;
    m_listModel.splice(at, removed, added);
    if (hasList() != (m_userDocument.items().size() - added + removed > 1))
        emit listReplaced();
    if (hasList() || removed != added)
        emit listChanged();
}

void Session::followList()
{
    if (m_list && m_list->state() == OpenList::State::Full) {
        m_notices.post(
            {Topic::ListIncomplete,
             tr("The window holds at most %L1 boards; the rest were not read. sudoku-check has no such limit.")
                 .arg(BoardList::mostRecords)});
    } else if (m_list && m_list->state() == OpenList::State::Cancelled) {
        m_notices.post({Topic::ListIncomplete, tr("Reading was cancelled, so the list is incomplete.")});
    }
    emit listChanged();
}

void Session::withdrawBoardNotices()
{
    for (const Topic topic : {Topic::BoardRead, Topic::FileChanged, Topic::Restored})
        m_notices.withdraw(topic);
}

void Session::onOpened()
{
    withdrawBoardNotices();
    if (m_mode == Mode::Notes)
        setMode(Mode::Digits);
    if (!m_list && m_listModel.filter())
        m_listModel.setFilter(std::nullopt);
    if (showsLessonCopy())
        setLessonCopyShown(false);
    else
        emit boardReplaced();
    emit opened();
    emit currentBoardChanged();
}

void Session::announceMode()
{
    m_model.setMarksShown(marksShown());
    emit modeChanged();
}

} // namespace sudoku::ui
