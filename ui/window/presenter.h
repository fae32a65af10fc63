#pragma once

#include <QList>
#include <QObject>
#include <QPointer>

#include <optional>

class QMainWindow;

namespace sudoku::ui {

class Session;

/// While the session is presenting, makes the window full screen, with nothing but its middle. A dock is
/// hidden by the feature that owns it.
class Presenter : public QObject
{
    Q_OBJECT

public:
    /// The window must have its status bar.
    Presenter(Session& session, QMainWindow* window);

private:
    void onModeChanged();

    Session& m_session;
    QMainWindow* m_window;
    std::optional<QList<QPointer<QWidget>>> m_hidden; ///< set while the window is cleared
};

} // namespace sudoku::ui
