#include "ui/session/session.h"

#include "core/words/read_words.h"
#include "ui/session/open_list.h"

#include <utility>

namespace sudoku::ui {

Session::Session(QObject* parent)
    : QObject(parent)
{
    for (Document* document : {&m_own, &m_copy}) {
        m_undoGroup.addStack(&document->undoStack());
        connect(document, &Document::stepped, this, &Session::stepped);
        connect(document, &Document::stateChanged, this, &Session::titleChanged);
        connect(document, &Document::relocated, this, &Session::sourceChanged);
        connect(document, &Document::written, this, &Session::written);
    }
    m_undoGroup.setActiveStack(&m_own.undoStack());
    connect(&m_model, &BoardModel::boardChanged, this, &Session::boardChanged);
    connect(&m_own, &Document::opened, this, &Session::followOpening);
    connect(&m_own, &Document::spliced, this, &Session::followSplice);
    connect(&m_own, &Document::turned, this, [this] {
        m_notices.withdraw(Topic::BoardRead);
        setCopyShown(false);
        emit boardReplaced();
        emit turned();
    });
    connect(this, &Session::boardReplaced, this, &Session::sourceChanged);
    connect(&m_own, &Document::written, this, [this] { withdrawBoardNotices(); });
}

Session::~Session() = default;

void Session::showCopy(const BoardState& state)
{
    setMode(Mode::Lesson);
    m_copy.open(state, {.name = tr("Lesson copy")});
    if (showsCopy())
        emit boardReplaced();
    setCopyShown(true);
}

Session::OwnOnShow::OwnOnShow(Session& session)
    : m_session(session)
    , m_showedCopy(session.showsCopy())
{
    session.setCopyShown(false);
}

Session::OwnOnShow::~OwnOnShow()
{
    m_session.setCopyShown(m_showedCopy);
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
        return showsCopy() ? std::nullopt : std::optional(m_own.current());
    const Source& source = active().source();
    const BoardList::File* file = m_list->boards().findFile(source.path);
    if (!file || file->stamp != source.stamp)
        return std::nullopt;
    return file->firstRecord + source.index;
}

qsizetype Session::roomForBoards() const
{
    return m_list || showsCopy() ? 0 : Document::mostItems - m_own.items().size();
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

void Session::setCopyShown(bool shown)
{
    if (shown == showsCopy())
        return;
    Document& document = shown ? m_copy : m_own;
    m_undoGroup.setActiveStack(&document.undoStack());
    m_model.setDocument(document);
    emit titleChanged();
    emit boardReplaced();
}

void Session::setMode(Mode mode)
{
    if (mode != Mode::Lesson)
        setCopyShown(false);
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

void Session::followSplice(qsizetype at, qsizetype removed, qsizetype added)
{
    if (m_list)
        return;
    m_listModel.splice(at, removed, added);
    if (hasList() != (m_own.items().size() - added + removed > 1))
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

void Session::followOpening()
{
    withdrawBoardNotices();
    if (m_mode == Mode::Notes)
        setMode(Mode::Digits);
    if (!m_list && m_listModel.filter())
        m_listModel.setFilter(std::nullopt);
    if (showsCopy())
        setCopyShown(false);
    else
        emit boardReplaced();
    emit opened();
    emit turned();
}

void Session::announceMode()
{
    m_model.setMarksShown(marksShown());
    emit modeChanged();
}

} // namespace sudoku::ui
