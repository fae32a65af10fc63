#include "ui/edit/edit_actions.h"

#include "ui/grid/grid_view.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/icons.h"

namespace sudoku::ui {

EditActions::EditActions(Session& session, GridView& grid, QObject* parent)
    : QObject(parent)
    , m_session(session)
    , m_grid(grid)
{
}

void EditActions::addUndoTo(QMenu* menu)
{
    QAction* undo = m_session.undoGroup().createUndoAction(this, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setIconText(tr("Undo"));
    undo->setShortcuts(QKeySequence::Undo);

    QAction* redo = m_session.undoGroup().createRedoAction(this, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setIconText(tr("Redo"));
    QList<QKeySequence> redoKeys = keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    if (!redoKeys.contains(Qt::CTRL | Qt::Key_Y))
        redoKeys << (Qt::CTRL | Qt::Key_Y);
    redo->setShortcuts(redoKeys);

    undo->setIcon(iconNamed("undo"));
    redo->setIcon(iconNamed("redo"));
    menu->addActions({undo, redo});
    menu->addSeparator();
}

void EditActions::addRestTo(QMenu* menu)
{
    const auto addShift = [&](const char* name, const QString& text, const QKeySequence& key,
                              void (BoardState::*shift)(Cell)) {
        QAction* action = addCommand(menu, name, text, {key}, this, [this, shift] {
            BoardState state = m_session.active().state();
            const std::optional<Digit> waiting = state.pastTheEnd;
            (state.*shift)(m_grid.cursorCell());
            if (!m_grid.takesKeys())
                return;
            m_session.active().edit(state, tr("shift"));
            if (waiting && shift == &BoardState::pushFrom)
                m_session.notices().flash(
                    tr("The %1 past the end of the board is dropped. Undo brings it back.")
                        .arg(waiting->value()));
            else if (state.pastTheEnd)
                m_session.notices().flash(
                    tr("The %1 is now past the end of the board. Shift+Delete pulls it back.")
                        .arg(state.pastTheEnd->value()));
        });
        connect(&m_session, &Session::boardChanged, action,
                [this, action] { action->setEnabled(!m_session.active().state().hasLocks()); });
    };
    menu->addSeparator();
    // The grid takes the Delete key itself, so that it means something else elsewhere.
    QAction* erase =
        addCommand(menu, "erase", tr("&Erase"), {}, this, [this] { m_grid.type({TypingKey::Delete}); });
    erase->setText(erase->text() + '\t' + QKeySequence(Qt::Key_Delete).toString(QKeySequence::NativeText));
    addShift("pushRest", tr("&Insert a Blank and Shift the Rest On"), Qt::Key_Insert, &BoardState::pushFrom);
    addShift("pullRest", tr("&Delete the Cell and Shift the Rest Back"), Qt::SHIFT | Qt::Key_Delete,
             &BoardState::pullTo);
    addCommand(menu, "clear", tr("C&lear Board"), {}, this, [this] {
        Document& shown = m_session.active();
        BoardState cleared = shown.state();
        for (const Cell cell : allCells)
            cleared.set(cell, std::nullopt);
        cleared.pastTheEnd.reset();
        cleared.isAllDoubtful = cleared.isAllDoubtful && cleared.hasLocks();
        shown.edit(cleared, tr("clear"));
    });
    menu->addSeparator();
    QAction* moveOn =
        addSwitch(menu, "moveOnAfterTyping", tr("&Move On After Typing"), {}, &m_grid, &GridView::setMovesOn);
    persistChecked(moveOn, true);
    m_grid.setMovesOn(moveOn->isChecked());
}

} // namespace sudoku::ui
