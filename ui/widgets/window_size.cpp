#include "ui/widgets/window_size.h"

#include <QScreen>
#include <QWidget>
#include <QWindow>

namespace sudoku::ui {

void resizeWithinScreen(QWidget* window, QSize size)
{
    if (window->isMaximized() || window->isFullScreen())
        return;
    // The frame is not known until the window is shown, so until then a usual one is allowed for.
    const QMargins known = window->isVisible() ? window->windowHandle()->frameMargins() : QMargins();
    const QMargins frame = window->isVisible() && !known.isNull() ? known : QMargins(4, 32, 4, 8);
    const QRect room = window->screen()->availableGeometry() - frame;
    size = size.boundedTo(room.size());
    const QPoint corner(
        std::clamp(window->geometry().x(), room.x(), room.x() + room.width() - size.width()),
        std::clamp(window->geometry().y(), room.y(), room.y() + room.height() - size.height()));
    if (corner != window->geometry().topLeft()
        && (window->isVisible() || window->testAttribute(Qt::WA_Moved)))
        window->setGeometry({corner, size});
    else
        window->resize(size);
}

} // namespace sudoku::ui
