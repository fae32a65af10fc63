#include "ui/list/collection_actions.h"

#include "ui/session/saver.h"
#include "ui/session/session.h"
#include "ui/widgets/actions.h"

#include <QInputDialog>

namespace sudoku::ui {

CollectionActions::CollectionActions(Session& session, Saver& saver, QWidget* window)
    : QObject(window)
    , m_session(session)
    , m_saver(saver)
    , m_window(window)
{
}

void CollectionActions::addTo(QMenu* menu)
{
    m_add = addCommand(menu, "addBoard", tr("&Add a Board"),
                       {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, this, &CollectionActions::add);
    m_add->setIconText(tr("Add"));
    m_title =
        addCommand(menu, "titleBoard", tr("&Title…"), {Qt::Key_F2}, this, &CollectionActions::askForTitle);
    m_moveUp = addCommand(menu, "moveBoardUp", tr("Move &Up"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}, this,
                          [this] { move(-1); });
    m_moveDown = addCommand(menu, "moveBoardDown", tr("Move &Down"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Down},
                            this, [this] { move(1); });
    m_remove = addCommand(menu, "removeBoard", tr("&Remove the Board"), {Qt::CTRL | Qt::Key_Delete}, this,
                          &CollectionActions::remove);
    m_remove->setIconText(tr("Remove"));
    m_saveAlone = addCommand(menu, "saveBoardAlone", tr("&Save This Board Alone…"), {}, this,
                             [this] { m_saver.saveBoardAlone(); });
    for (const auto change : {&Session::listChanged, &Session::boardReplaced})
        connect(&m_session, change, this, &CollectionActions::refresh);
    refresh();
}

void CollectionActions::add()
{
    Document& document = m_session.userDocument();
    m_session.listModel().setFilter(std::nullopt);
    m_session.setMode(Mode::Digits);
    document.splice(document.current() + 1, 0, listOf({}), document.current() + 1, tr("add a board"));
}

void CollectionActions::askForTitle()
{
    constexpr int longestTyped = 200;
    Document& document = m_session.userDocument();
    bool accepted = false;
    const QString title = QInputDialog::getText(m_window, tr("Title"), tr("The title of this board:"),
                                                QLineEdit::Normal, document.currentItem().title, &accepted);
    if (!accepted)
        return;
    Item titled = document.currentItem();
    titled.title = title.trimmed().left(longestTyped);
    document.replace(titled, tr("title"));
}

void CollectionActions::move(int step)
{
    Document& document = m_session.userDocument();
    const qsizetype first = std::min(document.current(), document.current() + step);
    document.splice(first, 2, {document.items()[first + 1], document.items()[first]},
                    document.current() + step, tr("move a board"));
}

void CollectionActions::remove()
{
    Document& document = m_session.userDocument();
    // The board that comes on show must be one that the list shows, or the next Remove would take it unseen.
    ListModel& list = m_session.listModel();
    const qsizetype at = document.current();
    if (list.rowFrom(at) == 0 && list.rowFrom(at + 1) == list.rowCount())
        list.setFilter(std::nullopt);
    const int after = list.rowFrom(at + 1);
    document.splice(at, 1, {},
                    after < list.rowCount() ? list.indexAt(after) - 1 : list.indexAt(list.rowFrom(at) - 1),
                    tr("remove a board"));
}

void CollectionActions::refresh()
{
    const Document& document = m_session.userDocument();
    const bool isEditable = !m_session.list() && !m_session.showsLessonCopy();
    m_add->setEnabled(m_session.roomForBoards() > 0);
    m_title->setEnabled(isEditable);
    m_moveUp->setEnabled(isEditable && document.current() > 0);
    m_moveDown->setEnabled(isEditable && document.current() + 1 < document.size());
    for (QAction* action : {m_remove, m_saveAlone})
        action->setEnabled(isEditable && document.size() > 1);
}

} // namespace sudoku::ui
