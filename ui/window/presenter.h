#pragma once

#include "ui/window/window_parts.h"

#include <QList>
#include <QObject>
#include <QPointer>

class QAction;
class QMenu;

namespace sudoku::ui {

/// Full screen for a projector: only the stage, with large text.
class Presenter : public QObject
{
    Q_OBJECT

public:
    explicit Presenter(const WindowParts& parts);

    void addTo(QMenu* menu);

    /// False if the window was not presenting.
    bool leave();

private:
    void setPresenting(bool presenting);

    WindowParts m_parts;
    QAction* m_presenting = nullptr;
    QList<QPointer<QWidget>> m_hidden;
};

} // namespace sudoku::ui
