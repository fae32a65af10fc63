#pragma once

#include <QAction>
#include <QMenu>

namespace sudoku::ui {

/// Returns `always` and the platform's keys for `standard`. Not every desktop has keys for Quit or Redo.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& always);

/// The text of a menu entry without its mnemonic, which in Korean is a letter in brackets, and without dots.
QString plainName(QString text);

/// Adds an action to `menu`. Tests, the settings and its icon know it by `name`.
QAction* addAction(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys = {});

/// Adds an action that runs `slot`.
template <typename Receiver, typename Slot>
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    Receiver* receiver, const Slot& slot)
{
    QAction* action = addAction(menu, name, text, keys);
    QObject::connect(action, &QAction::triggered, receiver, slot);
    return action;
}

/// Adds a checkable action. `slot` runs when the user switches it.
template <typename Receiver, typename Slot>
QAction* addSwitch(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                   Receiver* receiver, const Slot& slot)
{
    QAction* action = addCommand(menu, name, text, keys, receiver, slot);
    action->setCheckable(true);
    return action;
}

/// Makes `action` a switch whose state is kept in the settings, under its name.
void persistChecked(QAction* action, bool byDefault);

} // namespace sudoku::ui
