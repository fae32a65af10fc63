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
    StatusLine(Session& session, const GridView& grid, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCursor(Cell cell);
    QStringList hints() const;
    /// Shows as many whole hints as there is room for.
    void fitHints();

    const Session& m_session;
    const GridView& m_grid;
    QStringList m_hints; ///< those that were last fitted
    QLabel* m_cursor;
    QLabel* m_keys;
};

} // namespace sudoku::ui
