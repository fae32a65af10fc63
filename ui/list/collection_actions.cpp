#include "ui/list/collection_actions.h"

#include "core/io/comma/comments.h"
#include "core/words/read_words.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"

#include <QInputDialog>

#include <numeric>

namespace sudoku::ui {

namespace {

void askForTitle(Session& session, QWidget* window)
{
    Document& document = session.userDocument();
    bool accepted = false;
    const QString title = QInputDialog::getText(
        window, Tr::tr("Title"),
        session.assignment() ? Tr::tr("The pupil whose answer this is:") : Tr::tr("The title of this board:"),
        QLineEdit::Normal, document.currentItem().title, &accepted);
    if (!accepted)
        return;
    Item titled = document.currentItem();
    titled.title = title.trimmed().left(io::longestTitle);
    document.replace(titled, Tr::tr("title"));
}

void moveOneStep(Session& session, int step)
{
    const ListModel& rows = session.listModel();
    const QList<qsizetype> chosen = session.chosenRows();
    if (const auto neighbour = rows.neighbourOf(step < 0 ? chosen.first() : chosen.last(), step))
        moveBoardsBefore(session, rows.rowOf(*neighbour) + (step < 0 ? 0 : 1));
}

void removeBoards(Session& session)
{
    Document& document = session.userDocument();
    ListModel& rows = session.listModel();
    QList<qsizetype> chosen = session.chosenRows();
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
        names << (title.isEmpty() ? Tr::tr("board %1").arg(index + 1) : printable(title.left(60)));
    }
    if (chosen.size() > mostNamed)
        names << Tr::tr("%L1 more").arg(chosen.size() - mostNamed);
    Items kept;
    for (qsizetype index = chosen.first(); index <= chosen.last(); ++index) {
        if (!std::ranges::binary_search(chosen, index))
            kept << document.items()[index];
    }
    if (chosen.size() == document.size())
        kept = listOf({});
    const qsizetype current = next ? *next - (std::ranges::lower_bound(chosen, *next) - chosen.begin()) : 0;
    document.splice(chosen.first(), chosen.last() + 1 - chosen.first(), kept, current,
                    chosen.size() == 1 ? Tr::tr("remove a board") : Tr::tr("remove boards"));
    rows.select({current}, current);
    session.notices().post({Topic::Removed, Tr::tr("Removed: %1.").arg(names.join(", ")), Tr::tr("Undo"),
                            [&document] { document.undoStack().undo(); }});
}

} // namespace

void moveBoardsBefore(Session& session, int row)
{
    Document& document = session.userDocument();
    ListModel& rows = session.listModel();
    const QList<qsizetype> chosen = session.chosenRows();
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
                    chosen.size() == 1 ? Tr::tr("move a board") : Tr::tr("move boards"));
    rows.select(moved, current);
}

QList<QAction*> addCollectionActions(QMenu* menu, Workspace& workspace, const QAction* showList,
                                     QWidget* window)
{
    Session& session = workspace.session;
    ListModel& rows = session.listModel();
    QAction* add = addCommand(menu, "addBoard", Tr::tr("&Add a Board"),
                              {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [&] {
                                  session.setMode(Mode::Digits);
                                  session.addBoards(listOf({}));
                              });
    add->setIconText(Tr::tr("Add"));
    QAction* title = addCommand(menu, "titleBoard", Tr::tr("&Title…"), {Qt::Key_F2},
                                [&session, window] { askForTitle(session, window); });
    QAction* up = addCommand(menu, "moveBoardUp", Tr::tr("Move &Up"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Up},
                             [&] { moveOneStep(session, -1); });
    QAction* down = addCommand(menu, "moveBoardDown", Tr::tr("Move &Down"),
                               {Qt::CTRL | Qt::SHIFT | Qt::Key_Down}, [&] { moveOneStep(session, 1); });
    QAction* remove = addCommand(menu, "removeBoard", Tr::tr("&Remove the Board"),
                                 {Qt::CTRL | Qt::Key_Delete}, [&] { removeBoards(session); });
    remove->setIconText(Tr::tr("Remove"));
    QAction* saveAlone =
        addCommand(menu, "saveBoardAlone", {}, {}, [&] { workspace.saver.saveChosenRows(); });

    const auto refresh = [=, &session, &rows] {
        const bool isEditable = !session.list() && !session.showsLessonCopy();
        const bool isOne = rows.selectedCount() <= 1;
        for (QAction* command : {title, remove})
            command->setVisible(!session.list());
        for (QAction* command : {add, up, down})
            command->setVisible(!session.list() && !session.assignment());
        add->setEnabled(session.roomForBoards() > 0);
        title->setEnabled(isEditable);
        const int row = rows.rowOf(session.currentRow());
        up->setEnabled(isEditable && rows.canMoveRows() && row != 0);
        down->setEnabled(isEditable && rows.canMoveRows() && row != rows.rowCount() - 1);
        remove->setEnabled(isEditable && showList->isChecked() && !session.isPresenting()
                           && rows.selectedCount() > 0);
        remove->setText(isOne ? Tr::tr("&Remove the Board") : Tr::tr("&Remove the Selected Boards"));
        saveAlone->setEnabled(!isOne
                              || (isEditable && session.hasList() && !session.active().isUnreadable()));
        saveAlone->setText(isOne ? Tr::tr("&Save This Board Alone…") : Tr::tr("&Save the Selected Boards…"));
    };
    for (const auto change : {&Session::listChanged, &Session::boardReplaced, &Session::assignmentChanged,
                              &Session::presentingChanged})
        QObject::connect(&session, change, menu, refresh);
    QObject::connect(showList, &QAction::toggled, &session, refresh);
    QObject::connect(&rows, &ListModel::arranged, menu, refresh);
    QObject::connect(&rows.selection(), &QItemSelectionModel::selectionChanged, menu, refresh);
    QObject::connect(&session.userDocument().undoStack(), &QUndoStack::indexChanged, &session.notices(),
                     [&] { session.notices().withdraw(Topic::Removed); });
    refresh();
    return {add, title, up, down, remove};
}

} // namespace sudoku::ui
