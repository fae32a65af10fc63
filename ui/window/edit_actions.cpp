#include "ui/window/edit_actions.h"

#include "ui/grid/grid_view.h"
#include "ui/widgets/actions.h"

#include <QMainWindow>

namespace sudoku::ui {

EditActions::EditActions(const WindowParts& parts)
    : QObject(parts.window)
    , m_parts(parts)
{
}

void EditActions::addUndoTo(QMenu* menu)
{
    QAction* undo = m_parts.session.undoGroup().createUndoAction(this, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setIconText(tr("Undo"));
    undo->setShortcuts(QKeySequence::Undo);

    QAction* redo = m_parts.session.undoGroup().createRedoAction(this, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setIconText(tr("Redo"));
    QList<QKeySequence> redoKeys = keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    if (!redoKeys.contains(Qt::CTRL | Qt::Key_Y))
        redoKeys << (Qt::CTRL | Qt::Key_Y);
    redo->setShortcuts(redoKeys);

    menu->addActions({undo, redo});
    menu->addSeparator();
}

void EditActions::addRestTo(QMenu* menu)
{
    addCommand(menu, "clear", tr("C&lear Board"), {}, this, [this] {
        m_parts.session.active().edit(Sheet::locked(m_parts.session.active().sheet().clues), tr("clear"));
    });
    menu->addSeparator();
    QAction* moveOn = addSwitch(menu, "moveOnAfterTyping", tr("&Move On After Typing"), {}, m_parts.grid,
                                &GridView::setMovesOn);
    remember(moveOn, true);
    m_parts.grid->setMovesOn(moveOn->isChecked());
}

} // namespace sudoku::ui
