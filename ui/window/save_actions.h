#pragma once

#include "ui/window/window_parts.h"

#include <QObject>

class QMenu;

namespace sudoku::ui {

/// Save and Save As, and the question that stands between unsaved work and whatever would replace it.
class SaveActions : public QObject
{
    Q_OBJECT

public:
    explicit SaveActions(const WindowParts& parts);

    void addTo(QMenu* menu);

    /// Asks what to do with unsaved work, if there is any. True if the board may now be replaced.
    bool mayReplaceBoard();

private:
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    WindowParts m_parts;
};

} // namespace sudoku::ui
