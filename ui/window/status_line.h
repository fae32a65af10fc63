#pragma once

#include "ui/grid/grid_view.h"

#include <QStatusBar>

class QLabel;

namespace sudoku::ui {

/// Where the cursor is, and the keys in brief; or, for a while, a message.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusLine(QWidget* parent = nullptr);

    void showCursor(Cell cell);
    void showKeys(GridView::Mode mode);

    /// Shows a message for a few seconds.
    void notify(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Shows as many whole hints as there is room for.
    void fitHints();

    GridView::Mode m_mode = GridView::Mode::MovingOn;
    QLabel* m_cursor;
    QLabel* m_keys;
};

} // namespace sudoku::ui
