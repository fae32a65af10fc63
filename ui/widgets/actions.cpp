#include "ui/widgets/actions.h"

#include "ui/widgets/icons.h"

#include <QActionGroup>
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

QAction* addSetting(QMenu* menu, const char* name, const QString& text, bool byDefault,
                    const std::function<void(bool)>& apply)
{
    QAction* action = addSwitch(menu, name, text, {}, [name, apply](bool on) {
        QSettings().setValue(name, on);
        apply(on);
    });
    action->setChecked(QSettings().value(name, byDefault).toBool());
    apply(action->isChecked());
    return action;
}

QList<QAction*> addChoice(QMenu* menu, const QString& key, const Choices& choices,
                          const std::function<void()>& onChosen)
{
    auto* group = new QActionGroup(menu);
    const QString current = QSettings().value(key).toString();
    for (const auto& choice : choices) {
        QAction* action = addSwitch(menu, qPrintable(key + '-' + choice.first), choice.second, {}, [=] {
            QSettings().setValue(key, choice.first);
            onChosen();
        });
        group->addAction(action)->setChecked(choice.first == current || choice == choices.first());
    }
    return group->actions();
}

QObject* filterEvents(QObject* watched, std::function<bool(QEvent&)> filter)
{
    struct Filter : QObject {
        using QObject::QObject;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override { return function(*event); }
        std::function<bool(QEvent&)> function;
    };
    auto* object = new Filter(watched);
    object->function = std::move(filter);
    watched->installEventFilter(object);
    return object;
}

} // namespace sudoku::ui
