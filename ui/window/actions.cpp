#include "ui/window/actions.h"

#include <QSettings>

namespace sudoku::ui {

QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& always)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(always);
    keys.prepend(always);
    return keys;
}

void remember(QAction* action, bool byDefault)
{
    action->setCheckable(true);
    action->setChecked(QSettings().value(action->objectName(), byDefault).toBool());
    QObject::connect(action, &QAction::toggled, action,
                     [action](bool on) { QSettings().setValue(action->objectName(), on); });
}

} // namespace sudoku::ui
