#include "ui/lesson/projector.h"

#include "ui/session/session.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QWidget>
#include <QWindow>

namespace sudoku::ui {

Projector::Projector(const Session& session, const QWidget& window)
    : m_session(session)
    , m_window(window)
{
    m_mouseMoved.setSingleShot(true);
    m_mouseMoved.setInterval(std::chrono::seconds(3));
    connect(&m_mouseMoved, &QTimer::timeout, this, &Projector::changed);
    for (const auto change :
         {&Session::modeChanged, &Session::answerHiddenChanged, &Session::presentingChanged})
        connect(&session, change, this, &Projector::onModeChanged);
}

bool Projector::isOn() const
{
    return m_session.isPresenting();
}

int Projector::textSize(const QWidget& widget) const
{
    return isOn() ? (m_window.window()->height() + 31) / 32 : em(widget.font()) * 6 / 5;
}

void Projector::onModeChanged()
{
    // The native window gets every move, whereas a widget gets them only if it tracks the mouse.
    if (QWindow* native = m_window.window()->windowHandle(); native && isOn()) {
        m_mouse = QCursor::pos();
        native->installEventFilter(this);
    }
    emit changed();
}

bool Projector::eventFilter(QObject* watched, QEvent* event)
{
    if (isOn() && (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress)) {
        // Going full screen sends a move too, though the mouse lies still.
        const QPoint mouse = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
        if (std::exchange(m_mouse, mouse) != mouse || m_mouseMoved.isActive()) {
            const bool wasHidden = !showsControls();
            m_mouseMoved.start();
            if (wasHidden)
                emit changed();
        }
    }
    return QObject::eventFilter(watched, event);
}

} // namespace sudoku::ui
