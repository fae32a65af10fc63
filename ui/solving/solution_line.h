#pragma once

#include <QWidget>

class QAction;

namespace sudoku::ui {

class Label;

/// The line under the verdict. It shows the answer to the last solving command, and a button for each of
/// `commands` that is enabled.
class SolutionLine : public QWidget
{
    Q_OBJECT

public:
    explicit SolutionLine(const QList<QAction*>& commands, QWidget* parent = nullptr);

    /// Shows and announces `text`. An empty text hides the last one.
    void say(const QString& text);

private:
    Label* m_text;
};

} // namespace sudoku::ui
