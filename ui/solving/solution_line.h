#pragma once

#include <QWidget>

class QAction;

namespace sudoku::ui {

class SolutionWorker;
class Label;

/// Under the verdict: how many solutions the board has, or what was last asked about it; and buttons for
/// those of some commands that are enabled.
class SolutionLine : public QWidget
{
    Q_OBJECT

public:
    SolutionLine(const SolutionWorker& worker, const QList<QAction*>& commands, QWidget* parent = nullptr);

    /// Shows `text` in place of the count. An empty one takes it back.
    void say(const QString& text);

private:
    void refresh();

    const SolutionWorker& m_worker;
    QString m_said;
    Label* m_text;
};

} // namespace sudoku::ui
