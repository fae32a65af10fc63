#pragma once

#include <QPoint>
#include <QTimer>

class QWidget;

namespace sudoku::ui {

class Session;

/// What presenting does to a lesson: how large its text is, and whether its buttons show.
class Projector : public QObject
{
    Q_OBJECT

public:
    Projector(const Session& session, const QWidget& window);

    bool isOn() const;
    /// Returns the size of code and figures in `widget`, in pixels. While presenting, that is the least that
    /// is legible from the back of a room.
    int textSize(const QWidget& widget) const;
    /// While presenting, buttons show only for a few seconds after the mouse has moved.
    bool showsControls() const { return !isOn() || m_mouseMoved.isActive(); }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onModeChanged();

    const Session& m_session;
    const QWidget& m_window;
    QTimer m_mouseMoved;
    QPoint m_mouse;
};

} // namespace sudoku::ui
