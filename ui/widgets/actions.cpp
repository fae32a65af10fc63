#include "ui/widgets/actions.h"

#include "ui/widgets/icons.h"

#include <QSettings>

namespace sudoku::ui {

QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& always)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(always);
    keys.prepend(always);
    return keys;
}

QString plainName(QString text)
{
    // This runs for every action at start-up, so it avoids a regular expression.
    if (const qsizetype bracket = text.indexOf("(&"); bracket >= 0)
        text.remove(bracket, 4);
    return text.remove('&').remove(u'…');
}

QAction* addAction(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys)
{
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setIcon(iconNamed(name));
    action->setIconText(plainName(text));
    action->setShortcuts(keys);
    return action;
}

void persistChecked(QAction* action, bool byDefault)
{
    action->setCheckable(true);
    action->setChecked(QSettings().value(action->objectName(), byDefault).toBool());
    QObject::connect(action, &QAction::toggled, action,
                     [action](bool on) { QSettings().setValue(action->objectName(), on); });
}

} // namespace sudoku::ui
