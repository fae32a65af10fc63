#include "ui/session/session.h"

#include "core/words/read_words.h"
#include "ui/model/board_list.h"

#include <utility>

namespace sudoku::ui {

Session::Session(QObject* parent)
    : QObject(parent)
{
    for (Document* document : {&m_userDocument, &m_lessonCopy}) {
        m_undoGroup.addStack(&document->undoStack());
        connect(document, &Document::cellRestored, this, &Session::cellRestored);
        connect(document, &Document::stateChanged, this, &Session::titleChanged);
    }
    m_undoGroup.setActiveStack(&m_userDocument.undoStack());
    connect(&m_model, &BoardModel::boardChanged, this, [this] {
        emit boardChanged();
        emit shownChanged();
    });
    connect(&m_userDocument, &Document::opened, this, &Session::onOpened);
    connect(&m_userDocument, &Document::spliced, this, &Session::onSpliced);
    connect(&m_userDocument, &Document::currentBoardChanged, this, [this] {
        m_notices.withdraw(Topic::BoardRead);
        setLessonCopyShown(false);
        emit boardReplaced();
        emit currentBoardChanged();
    });
    connect(&m_userDocument, &Document::written, this, &Session::onSourceSet);
}

void Session::showLessonCopy(const BoardState& state)
{
    setMode(Mode::Lesson);
    m_lessonCopy.open(state, {.name = tr("Lesson copy")});
    if (showsLessonCopy())
        emit boardReplaced();
    setLessonCopyShown(true);
}

void Session::openList(std::shared_ptr<const BoardList> list, const Source& source, qsizetype index)
{
    m_listSource = source;
    setList(std::move(list));
    openCopyOfRow(index);
}

void Session::openCopyOfRow(qsizetype index)
{
    m_copiedRow = index;
    m_userDocument.openItems(listOf(m_list->item(index)),
                             {.name = m_listSource.name, .paths = m_listSource.paths});
}

Document::Work Session::work() const
{
    Document::Work work = m_userDocument.work();
    work.assignment = m_assignment;
    return work;
}

void Session::restore(const Document::Work& work)
{
    setAssignment(work.assignment);
    m_userDocument.restore(work);
}

OpenWork Session::openWork() const
{
    return {work(), m_list, m_listSource, m_copiedRow};
}

void Session::takeOver(const OpenWork& work)
{
    if (work.list)
        openList(work.list, work.listSource, work.row);
    restore(work.document);
}

void Session::closeList()
{
    if (m_list)
        setList(nullptr);
}

void Session::setList(std::shared_ptr<const BoardList> list)
{
    const std::shared_ptr<const BoardList> old = std::exchange(m_list, std::move(list));
    m_copiedRow = 0;
    m_notices.withdraw(Topic::ListFull);
    resetList();
    emit listReplaced();
    emit listChanged();
    emit sourceReplaced();
}

qsizetype Session::roomForBoards() const
{
    return m_list || showsLessonCopy() ? 0 : Document::mostItems - m_userDocument.size();
}

void Session::addBoards(Items items)
{
    const Item& shown = m_userDocument.currentItem();
    const bool areTyped = std::ranges::all_of(
        items, [](const auto& item) { return !item->origin || item->origin->path.isEmpty(); });
    const bool areForPupil = m_assignment && areTyped && hasList();
    for (qsizetype index = 0; areForPupil && index < items.size(); ++index)
        items[index] = std::make_shared<const Item>(shown.filledWith(*items[index]));
    const bool isBlank = shown.isUnreadable() ? areForPupil : shown.savesAs({});
    const bool replaces = isBlank && items[0]->state != BoardState();
    const qsizetype at = m_userDocument.current() + (replaces ? 0 : 1);
    m_listModel.narrow(0, {});
    m_userDocument.splice(at, replaces ? 1 : 0, items, at,
                          items.size() == 1 ? tr("add a board") : tr("add boards"));
}

QList<qsizetype> Session::chosenRows() const
{
    return m_listModel.selectedCount() > 0 ? m_listModel.selected() : QList{currentRow()};
}

QString Session::shownName() const
{
    const Document& shown = active();
    const QString title = printable(shown.currentItem().title.left(60).replace('\n', ' '));
    if (title.isEmpty() && (showsLessonCopy() || !hasList()))
        return shown.name();
    return shown.name() + ": " + (title.isEmpty() ? QString::number(currentRow() + 1) : title);
}

void Session::setAssignment(const std::optional<AssignmentFile>& assignment)
{
    if (!assignment && !m_assignment)
        return;
    m_assignment = assignment;
    if (assignment && m_userDocument.source().isMarkingFile())
        m_userDocument.forgetSaved();
    m_notices.withdraw(Topic::Marking);
    m_model.setAssignment(this->assignment());
    resetList();
    announce(&Session::assignmentChanged);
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
        announce(&Session::modeChanged);
}

void Session::setAnswerHidden(bool hidden)
{
    if (std::exchange(m_answerHidden, hidden) != hidden)
        announce(&Session::answerHiddenChanged);
}

void Session::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) != presenting)
        announce(&Session::presentingChanged);
}

void Session::onSpliced(qsizetype at, qsizetype removed, qsizetype added)
{
    if (m_list)
        return;
    m_listModel.splice(at, removed, added);
    if (hasList() != (m_userDocument.size() - added + removed > 1))
        emit listReplaced();
    if (hasList() || removed != added)
        emit listChanged();
}

void Session::onSourceSet()
{
    for (const Topic topic : {Topic::BoardRead, Topic::Restored})
        m_notices.withdraw(topic);
    if (!m_list)
        emit sourceReplaced();
}

void Session::onOpened()
{
    onSourceSet();
    if (m_mode == Mode::Notes)
        setMode(Mode::Digits);
    if (!m_list)
        m_listModel.startAfresh();
    if (showsLessonCopy())
        setLessonCopyShown(false);
    else
        emit boardReplaced();
    emit currentBoardChanged();
}

void Session::resetList()
{
    m_listModel.reset(m_list ? static_cast<const Rows&>(*m_list) : m_userDocument,
                      m_assignment ? &*m_assignment : nullptr);
}

void Session::announce(void (Session::*change)())
{
    m_model.setMarksShown(marksShown());
    emit(this->*change)();
    emit shownChanged();
}

} // namespace sudoku::ui
