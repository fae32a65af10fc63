#pragma once

#include "ui/window/window_parts.h"

#include <QObject>

class QMenu;

namespace sudoku::ui {

/// Undo, Redo, Clear, and how typing moves.
class EditActions : public QObject
{
    Q_OBJECT

public:
    explicit EditActions(const WindowParts& parts);

    void addUndoTo(QMenu* menu);
    void addRestTo(QMenu* menu);

private:
    WindowParts m_parts;
};

} // namespace sudoku::ui
