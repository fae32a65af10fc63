#pragma once

#include <QWidget>

class QAction;

namespace sudoku::ui {

class Label;

/// Under the verdict: the answer to what was last asked about the board, and buttons for those of some
/// commands that are enabled.
class SolutionLine : public QWidget
{
    Q_OBJECT

public:
    explicit SolutionLine(const QList<QAction*>& commands, QWidget* parent = nullptr);

    /// An empty text takes the last one back.
    void say(const QString& text);

private:
    Label* m_text;
};

} // namespace sudoku::ui
