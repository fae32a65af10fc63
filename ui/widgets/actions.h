#pragma once

#include "ui/widgets/tr.h"

#include <QAction>
#include <QMenu>

#include <functional>

namespace sudoku::ui {

/// Returns `always` and the platform's keys for `standard`. Not every desktop has keys for Quit or Redo.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& always);

/// The text of a menu entry without its mnemonic, which in Korean is a letter in brackets, and without dots.
QString plainName(QString text);

/// Adds an action to `menu`. Tests, the settings and its icon know it by `name`.
QAction* addAction(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys = {});

/// Adds an action that runs `slot`, which is a function, or an object and its member.
template <typename... Slot>
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const Slot&... slot)
{
    QAction* action = addAction(menu, name, text, keys);
    QObject::connect(action, &QAction::triggered, slot...);
    return action;
}

/// Adds a checkable action. `slot` runs when the user switches it.
template <typename... Slot>
QAction* addSwitch(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                   const Slot&... slot)
{
    QAction* action = addCommand(menu, name, text, keys, slot...);
    action->setCheckable(true);
    return action;
}

/// Adds a switch whose state is kept in the settings, under its name. `apply` gets that state now, and at
/// each change.
QAction* addSetting(QMenu* menu, const char* name, const QString& text, bool byDefault,
                    const std::function<void(bool)>& apply);

/// Each choice is its name in the settings and its text. The first is the default.
using Choices = QList<std::pair<QString, QString>>;
/// Adds an action for each choice, of which one is checked, and keeps that in the settings under `key`.
QList<QAction*> addChoice(QMenu* menu, const QString& key, const Choices& choices,
                          const std::function<void()>& onChosen);

/// Shows the events of `watched` to `filter`, which returns true to keep one from `watched`. Deleting the
/// returned object ends that; it is a child of `watched`.
QObject* filterEvents(QObject* watched, std::function<bool(QEvent&)> filter);

} // namespace sudoku::ui
