#include "ui/list/collection_actions.h"

#include "core/io/comma/comments.h"
#include "core/words/read_words.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"

#include <QInputDialog>

#include <numeric>

namespace sudoku::ui {

CollectionActions::CollectionActions(QMenu* menu, Workspace& workspace, QWidget* window)
    : QObject(window)
    , m_session(workspace.session)
    , m_window(window)
{
    m_add = addCommand(menu, "addBoard", tr("&Add a Board"),
                       {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [this] {
                           m_session.setMode(Mode::Digits);
                           m_session.addBoards(listOf({}));
                       });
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
    m_saveAlone = addCommand(menu, "saveBoardAlone", tr("&Save This Board Alone…"), {},
                             [&] { workspace.saver.saveChosenRows(); });
    for (const auto change : {&Session::listChanged, &Session::boardReplaced, &Session::assignmentChanged})
        connect(&m_session, change, this, &CollectionActions::refresh);
    ListModel& rows = m_session.listModel();
    connect(&rows, &ListModel::arranged, this, &CollectionActions::refresh);
    connect(&rows.selection(), &QItemSelectionModel::selectionChanged, this, &CollectionActions::refresh);
    connect(&m_session.userDocument().undoStack(), &QUndoStack::indexChanged, &m_session.notices(),
            [this] { m_session.notices().withdraw(Topic::Removed); });
    refresh();
}

void CollectionActions::setListShown(bool shown)
{
    if (std::exchange(m_isListShown, shown) != shown)
        refresh();
}

void CollectionActions::askForTitle()
{
    Document& document = m_session.userDocument();
    bool accepted = false;
    const QString title = QInputDialog::getText(m_window, tr("Title"),
                                                m_session.assignment() ? tr("The pupil whose answer this is:")
                                                                       : tr("The title of this board:"),
                                                QLineEdit::Normal, document.currentItem().title, &accepted);
    if (!accepted)
        return;
    Item titled = document.currentItem();
    titled.title = title.trimmed().left(io::longestTitle);
    document.replace(titled, tr("title"));
}

void CollectionActions::move(int step)
{
    const ListModel& rows = m_session.listModel();
    const QList<qsizetype> chosen = m_session.chosenRows();
    if (const auto neighbour = rows.neighbourOf(step < 0 ? chosen.first() : chosen.last(), step))
        moveBefore(rows.rowOf(*neighbour) + (step < 0 ? 0 : 1));
}

void CollectionActions::moveBefore(int row)
{
    Document& document = m_session.userDocument();
    ListModel& rows = m_session.listModel();
    const QList<qsizetype> chosen = m_session.chosenRows();
    const qsizetype target = row < rows.rowCount() ? rows.indexAt(row) : rows.indexAt(row - 1) + 1;
    const auto isChosen = [&](qsizetype index) { return std::ranges::binary_search(chosen, index); };

    // Only the run from the first board that moves to the last is replaced.
    const qsizetype first = std::min(chosen.first(), target);
    QList<qsizetype> order(std::max(chosen.last() + 1, target) - first);
    std::iota(order.begin(), order.end(), first);
    const auto start =
        std::stable_partition(order.begin(), order.begin() + (target - first), std::not_fn(isChosen));
    std::stable_partition(order.begin() + (target - first), order.end(), isChosen);
    if (std::ranges::is_sorted(order))
        return;
    Items items;
    for (const qsizetype index : std::as_const(order))
        items << document.items()[index];

    QList<qsizetype> moved(chosen.size());
    std::iota(moved.begin(), moved.end(), first + (start - order.begin()));
    const qsizetype current = moved[std::max<qsizetype>(chosen.indexOf(document.current()), 0)];
    document.splice(first, items.size(), items, current,
                    chosen.size() == 1 ? tr("move a board") : tr("move boards"));
    rows.select(moved, current);
}

void CollectionActions::remove()
{
    Document& document = m_session.userDocument();
    ListModel& rows = m_session.listModel();
    QList<qsizetype> chosen = m_session.chosenRows();
    // The board that comes on show must be one that the list shows, or the next Remove would take it unseen.
    std::optional<qsizetype> next = rows.neighbourOf(chosen.last(), 1);
    for (qsizetype place = chosen.size() - 1; !next && place >= 0; --place) {
        next = rows.neighbourOf(chosen[place], -1);
        if (place > 0 && next == chosen[place - 1])
            next.reset();
    }
    if (!next)
        rows.narrow(0, {});

    std::ranges::sort(chosen);
    constexpr qsizetype mostNamed = 3;
    QStringList names;
    for (const qsizetype index : chosen.mid(0, mostNamed)) {
        const QString& title = document.items()[index]->title;
        names << (title.isEmpty() ? tr("board %1").arg(index + 1) : printable(title.left(60)));
    }
    if (chosen.size() > mostNamed)
        names << tr("%L1 more").arg(chosen.size() - mostNamed);
    Items kept;
    for (qsizetype index = chosen.first(); index <= chosen.last(); ++index) {
        if (!std::ranges::binary_search(chosen, index))
            kept << document.items()[index];
    }
    if (chosen.size() == document.size())
        kept = listOf({});
    const qsizetype current = next ? *next - (std::ranges::lower_bound(chosen, *next) - chosen.begin()) : 0;
    document.splice(chosen.first(), chosen.last() + 1 - chosen.first(), kept, current,
                    chosen.size() == 1 ? tr("remove a board") : tr("remove boards"));
    rows.select({current}, current);
    m_session.notices().post({Topic::Removed, tr("Removed: %1.").arg(names.join(", ")), tr("Undo"),
                              [&document] { document.undoStack().undo(); }});
}

void CollectionActions::refresh()
{
    const ListModel& rows = m_session.listModel();
    const bool isEditable = !m_session.list() && !m_session.showsLessonCopy();
    const bool isOne = rows.selectedCount() <= 1;
    for (QAction* command : {m_title, m_remove})
        command->setVisible(!m_session.list());
    for (QAction* command : {m_add, m_moveUp, m_moveDown})
        command->setVisible(!m_session.list() && !m_session.assignment());
    m_add->setEnabled(m_session.roomForBoards() > 0);
    m_title->setEnabled(isEditable);
    const int row = rows.rowOf(m_session.currentRow());
    const bool canMove = isEditable && rows.canMoveRows();
    m_moveUp->setEnabled(canMove && row != 0);
    m_moveDown->setEnabled(canMove && row != rows.rowCount() - 1);
    m_remove->setEnabled(isEditable && m_isListShown && rows.selectedCount() > 0);
    m_remove->setText(isOne ? tr("&Remove the Board") : tr("&Remove the Selected Boards"));
    m_saveAlone->setEnabled(!isOne
                            || (isEditable && m_session.hasList() && !m_session.active().isUnreadable()));
    m_saveAlone->setText(isOne ? tr("&Save This Board Alone…") : tr("&Save the Selected Boards…"));
}

} // namespace sudoku::ui
