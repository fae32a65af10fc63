#include "ui/window/presenter.h"

#include "ui/session/session.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStatusBar>

namespace sudoku::ui {

Presenter::Presenter(Session& session, QMainWindow* window)
    : QObject(window)
    , m_session(session)
    , m_window(window)
{
    connect(&session, &Session::modeChanged, this, &Presenter::onModeChanged);
    // With no status line, its messages go above the board.
    connect(window->statusBar(), &QStatusBar::messageChanged, this, [this](const QString& message) {
        if (m_session.isPresenting() && !message.isEmpty())
            m_session.notices().post({Topic::Passing, message});
        else
            m_session.notices().withdraw(Topic::Passing);
    });
}

void Presenter::onModeChanged()
{
    const bool presenting = m_session.isPresenting();
    if (presenting == m_hidden.has_value())
        return;
    if (presenting) {
        m_hidden.emplace();
        for (QWidget* part : m_window->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (part->isVisible() && !part->isWindow() && part != m_window->centralWidget()
                && !qobject_cast<QDockWidget*>(part)) {
                part->hide();
                m_hidden->append(part);
            }
        }
    } else {
        for (QWidget* part : std::as_const(*m_hidden)) {
            if (part)
                part->show();
        }
        m_hidden.reset();
        m_session.notices().withdraw(Topic::Passing);
    }
    m_window->setWindowState(m_window->windowState().setFlag(Qt::WindowFullScreen, presenting));
}

} // namespace sudoku::ui
