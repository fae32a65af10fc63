#pragma once

#include "ui/solving/solution_worker.h"
#include "ui/window/window_parts.h"

class QAction;
class QMenu;

namespace sudoku::ui {

class SolutionLine;
class VerdictPanel;

/// All that needs the solver: the solution line and the slips while a puzzle is copied, and then locks,
/// checking, hints and the solution while it is worked on.
class SolvingActions : public QObject
{
    Q_OBJECT

public:
    explicit SolvingActions(const WindowParts& parts);

    /// Also puts the solution line and the slips into the panel.
    void addTo(QMenu* menu, VerdictPanel* panel);

private:
    void followBoard();
    void followAnalysis();
    void setLocked(bool locked);
    void showDifferences();
    void showSlip(const Slip& slip);
    void checkWork();
    void giveHint();
    void showSolution();
    /// The puzzle's one solution; otherwise it tells the user why there is none to go by.
    std::optional<Board> onlySolution();
    void say(const QString& text);

    WindowParts m_parts;
    SolutionWorker m_worker;
    SolutionLine* m_line = nullptr;
    QAction* m_lock = nullptr;
    QAction* m_differences = nullptr;
    QAction* m_check = nullptr;
};

} // namespace sudoku::ui
