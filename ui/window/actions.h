#pragma once

#include <QAction>
#include <QMenu>

namespace sudoku::ui {

/// The platform's keys for `standard`, and `always` as well: not every desktop has keys for Quit or Redo.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& always);

/// Adds an action to `menu`. Tests, and the settings, know it by `name`.
template <typename Receiver, typename Slot>
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    Receiver* receiver, Slot slot)
{
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    QObject::connect(action, &QAction::triggered, receiver, slot);
    return action;
}

/// Makes `action` a switch whose state is kept in the settings, under its name.
void remember(QAction* action, bool byDefault);

} // namespace sudoku::ui
