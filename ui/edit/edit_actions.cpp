#include "ui/edit/edit_actions.h"

#include "ui/edit/transfer_actions.h"
#include "ui/grid/grid_view.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/icons.h"

namespace sudoku::ui {

namespace {

void addUndoAndRedo(QMenu* menu, const QUndoGroup& group)
{
    const auto add = [menu](QAction* action, const char* name, const QString& shortText,
                            const QList<QKeySequence>& keys) {
        action->setObjectName(name);
        action->setIcon(iconNamed(name));
        action->setIconText(shortText);
        action->setShortcuts(keys);
        menu->addAction(action);
    };
    QList<QKeySequence> redoKeys = keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    if (!redoKeys.contains(Qt::CTRL | Qt::Key_Y))
        redoKeys << (Qt::CTRL | Qt::Key_Y);
    add(group.createUndoAction(menu, Tr::tr("&Undo")), "undo", Tr::tr("Undo"),
        QKeySequence::keyBindings(QKeySequence::Undo));
    add(group.createRedoAction(menu, Tr::tr("&Redo")), "redo", Tr::tr("Redo"), redoKeys);
}

void shiftRest(Session& session, const GridView& grid, void (BoardState::*shift)(Cell))
{
    if (!grid.takesKeys())
        return;
    BoardState state = session.active().state();
    const std::optional<Digit> waiting = state.pastTheEnd;
    (state.*shift)(grid.cursorCell());
    session.active().edit(state, Tr::tr("shift"));
    if (waiting && shift == &BoardState::pushFrom)
        session.notices().flash(Tr::tr("The %1 past the end of the board is dropped. Undo brings it back.")
                                    .arg(waiting->value()));
    else if (state.pastTheEnd)
        session.notices().flash(Tr::tr("The %1 is now past the end of the board. Shift+Delete pulls it back.")
                                    .arg(state.pastTheEnd->value()));
}

void clearBoard(Document& document)
{
    BoardState cleared = document.state();
    for (const Cell cell : allCells)
        cleared.set(cell, std::nullopt);
    cleared.pastTheEnd.reset();
    cleared.isAllDoubtful = cleared.isAllDoubtful && cleared.hasLocks();
    document.edit(cleared, Tr::tr("clear"));
}

} // namespace

QMenu* fillEditMenu(QMenu* menu, Workspace& workspace, GridView& grid, QWidget* window)
{
    Session& session = workspace.session;
    addUndoAndRedo(menu, session.undoGroup());
    menu->addSeparator();
    QMenu* copyAs = addTransferActions(menu, workspace, window);
    menu->addSeparator();

    // The grid takes the Delete key itself, so that it means something else elsewhere.
    QAction* erase = addCommand(menu, "erase", Tr::tr("&Erase"), {}, [&] { grid.type({TypingKey::Delete}); });
    erase->setText(erase->text() + '\t' + QKeySequence(Qt::Key_Delete).toString(QKeySequence::NativeText));
    QAction* push = addCommand(menu, "pushRest", Tr::tr("&Insert a Blank and Shift the Rest On"),
                               {Qt::Key_Insert}, [&] { shiftRest(session, grid, &BoardState::pushFrom); });
    QAction* pull =
        addCommand(menu, "pullRest", Tr::tr("&Delete the Cell and Shift the Rest Back"),
                   {Qt::SHIFT | Qt::Key_Delete}, [&] { shiftRest(session, grid, &BoardState::pullTo); });
    QObject::connect(&session, &Session::boardChanged, menu, [=, &session] {
        for (QAction* shift : {push, pull})
            shift->setEnabled(!session.active().state().hasLocks());
    });
    addCommand(menu, "clear", Tr::tr("C&lear Board"), {}, [&] { clearBoard(session.active()); });
    menu->addSeparator();

    addSetting(menu, "moveOnAfterTyping", Tr::tr("&Move On After Typing"), true,
               [&](bool on) { grid.setMovesOn(on); });
    return copyAs;
}

} // namespace sudoku::ui
