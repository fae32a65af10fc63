#include "ui/files/welcome.h"

#include "core/words/read_words.h"
#include "ui/session/opener.h"
#include "ui/session/recent_files.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QVBoxLayout>

namespace sudoku::ui {

Welcome::Welcome(Opener& opener, const QList<QAction*>& commands, QWidget* parent)
    : QWidget(parent)
    , m_recent(new FlatButton({}))
{
    setObjectName("welcome");
    auto* text = new Label(this, &Theme::quietInk);
    text->setText(tr("Type a puzzle row by row. Or paste or open one: a text, a spreadsheet or a picture."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(text);
    const auto add = [column](FlatButton* button) {
        button->setCompact();
        column->addWidget(button);
    };
    for (QAction* command : commands) {
        auto* button = new FlatButton(plainName(command->text()));
        connect(button, &QAbstractButton::clicked, command, [button, command] {
            if (QMenu* menu = command->menu<QMenu*>())
                menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
            else
                command->trigger();
        });
        add(button);
    }
    add(m_recent);
    m_recent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_recent, &QAbstractButton::clicked, this,
            [this, &opener] { opener.open({m_recent->accessibleDescription()}); });
}

void Welcome::showEvent(QShowEvent* /*event*/)
{
    showRecent();
}

void Welcome::resizeEvent(QResizeEvent* /*event*/)
{
    showRecent();
}

void Welcome::showRecent()
{
    const QString path = recentFiles().value(0);
    const QString text = tr("Open “%1”").arg(printable(QFileInfo(path).fileName()));
    m_recent->setVisible(!path.isEmpty());
    m_recent->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, width() - 2 * em(font())));
    m_recent->setAccessibleDescription(path);
}

} // namespace sudoku::ui
