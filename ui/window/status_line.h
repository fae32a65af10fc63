#pragma once

#include "core/rules/cell.h"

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
    void setMovesOn(bool movesOn);
    void setInLesson(bool inLesson);

    /// Shows a message for a few seconds.
    void notify(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Shows as many whole hints as there is room for.
    void fitHints();

    bool m_movesOn = true;
    bool m_inLesson = false;
    QLabel* m_cursor;
    QLabel* m_keys;
};

} // namespace sudoku::ui
