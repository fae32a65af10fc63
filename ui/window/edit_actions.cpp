#include "ui/window/edit_actions.h"

#include "ui/window/actions.h"

namespace sudoku::ui {

EditActions::EditActions(Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
}

void EditActions::addTo(QMenu* menu)
{
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setIconText(tr("Undo"));
    undo->setShortcuts(QKeySequence::Undo);

    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setIconText(tr("Redo"));
    QList<QKeySequence> redoKeys = keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    if (!redoKeys.contains(Qt::CTRL | Qt::Key_Y))
        redoKeys << (Qt::CTRL | Qt::Key_Y);
    redo->setShortcuts(redoKeys);

    menu->addActions({undo, redo});
    menu->addSeparator();
    addCommand(menu, "clear", tr("C&lear Board"), {}, this, [this] { m_document.edit({}, tr("clear")); });
}

} // namespace sudoku::ui
