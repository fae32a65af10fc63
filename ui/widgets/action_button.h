#pragma once

#include "ui/widgets/flat_button.h"

#include <QAction>

namespace sudoku::ui {

/// A flat button that triggers `action`, and shows its short text, its state and its key.
inline FlatButton* buttonFor(QAction* action)
{
    auto* button = new FlatButton({});
    const auto refresh = [button, action] {
        button->setText(action->iconText());
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    QObject::connect(action, &QAction::changed, button, refresh);
    QObject::connect(button, &QAbstractButton::clicked, action, [action, refresh] {
        action->trigger();
        refresh();
    });
    refresh();
    return button;
}

} // namespace sudoku::ui
