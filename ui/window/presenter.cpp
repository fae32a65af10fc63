#include "ui/window/presenter.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/notice_bar.h"
#include "ui/window/board_area.h"
#include "ui/window/status_line.h"

#include <QMainWindow>

#include <utility>

namespace sudoku::ui {

Presenter::Presenter(const WindowParts& parts)
    : QObject(parts.window)
    , m_parts(parts)
{
    // With no status line, its messages go above the board.
    connect(parts.status, &QStatusBar::messageChanged, this, [this](const QString& message) {
        if (!m_presenting->isChecked())
            return;
        if (message.isEmpty())
            m_parts.notices->hide();
        else
            m_parts.notices->post(message);
    });
}

void Presenter::addTo(QMenu* menu)
{
    m_presenting = addSwitch(menu, "present", tr("&Present"), {Qt::Key_F11}, this, &Presenter::setPresenting);
}

bool Presenter::leave()
{
    const bool wasPresenting = m_presenting->isChecked();
    m_presenting->setChecked(false);
    return wasPresenting;
}

void Presenter::setPresenting(bool presenting)
{
    QMainWindow* window = m_parts.window;
    if (presenting) {
        m_parts.notices->hide();
        for (QWidget* part : window->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (part->isVisible() && !part->isWindow() && part != window->centralWidget()) {
                part->hide();
                m_hidden << part;
            }
        }
    } else {
        for (QWidget* part : std::exchange(m_hidden, {})) {
            if (part)
                part->show();
        }
    }
    m_parts.stage->setPresenting(presenting);
    window->setWindowState(window->windowState().setFlag(Qt::WindowFullScreen, presenting));
}

} // namespace sudoku::ui
