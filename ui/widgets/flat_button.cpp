#include "ui/widgets/flat_button.h"

#include "ui/widgets/theme.h"

#include <QAction>
#include <QPainter>

namespace sudoku::ui {

FlatButton::FlatButton(const QString& text, QWidget* parent)
    : QPushButton(text, parent)
{
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true); // so that Enter presses it too; in a lesson Space is taken
    setAttribute(Qt::WA_Hover);
}

QSize FlatButton::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + em(font()) * 2,
            fontMetrics().height() + (em(font()) + 1) / 2};
}

QSize FlatButton::minimumSizeHint() const
{
    return sizeHint() - QSize(em(font()) * 5 / 4, 0);
}

void FlatButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    const bool chosen = isChecked() || isDown();
    const QColor resting = underMouse() ? theme.peerFill : theme.surface;
    const QColor ink = chosen ? theme.accent : theme.ink;

    QPainter painter(this);
    paintCard(painter, rect(), chosen ? theme.accentFill : (isEnabled() ? resting : theme.background),
              chosen || hasFocus() ? theme.accent : theme.border, hasFocus() ? 3 : 1);
    painter.setPen(isEnabled() ? ink : theme.quietInk);
    paintFace(painter);
}

void FlatButton::paintFace(QPainter& painter)
{
    painter.drawText(rect(), Qt::AlignCenter, text());
}

FlatButton* buttonFor(QAction* action)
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

FlatButton* buttonWhileEnabled(QAction* action)
{
    FlatButton* button = buttonFor(action);
    if (!action->isEnabled())
        button->hide();
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    return button;
}

} // namespace sudoku::ui
