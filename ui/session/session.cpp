#include "ui/session/session.h"

#include <utility>

namespace sudoku::ui {

Session::Session(QObject* parent)
    : QObject(parent)
{
    for (Document* document : {&m_own, &m_copy}) {
        m_undoGroup.addStack(&document->undoStack());
        connect(document, &Document::stepped, this, &Session::stepped);
        connect(document, &Document::stateChanged, this, &Session::titleChanged);
    }
    m_undoGroup.setActiveStack(&m_own.undoStack());
    connect(&m_model, &BoardModel::boardChanged, this, &Session::sheetChanged);
    connect(&m_own, &Document::opened, this, &Session::followOpening);
}

Session::~Session() = default;

void Session::showCopy(const Sheet& sheet)
{
    setMode(Mode::Lesson);
    m_copy.open(sheet, {.name = tr("Lesson copy")});
    if (showsCopy())
        emit boardReplaced();
    setCopyShown(true);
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

void Session::followOpening()
{
    for (const Topic topic : {Topic::BoardRead, Topic::FileChanged, Topic::Restored})
        m_notices.withdraw(topic);
    if (m_mode == Mode::Notes)
        setMode(Mode::Digits);
    if (showsCopy())
        setCopyShown(false);
    else
        emit boardReplaced();
    emit opened();
}

void Session::announceMode()
{
    m_model.setMarksShown(marksShown());
    emit modeChanged();
}

} // namespace sudoku::ui
