#pragma once

#include "ui/solving/solution_worker.h"

class QAction;
class QMenu;

namespace sudoku::ui {

class GridView;
class Opener;
class Session;
class SlipList;
class SolutionLine;

/// All that needs the solver: new puzzles, the solution line and the slips while a puzzle is copied, and then
/// locks, checking, hints and the solution while it is worked on.
class SolvingActions : public QObject
{
    Q_OBJECT

public:
    SolvingActions(Session& session, Opener& opener, GridView& grid, QObject* parent);

    void addTo(QMenu* menu);

    /// After addTo(): the two parts that belong beside the board. They have no parent yet.
    QWidget* solutionLine() const;
    QWidget* slipList() const;

private:
    void addNewPuzzleTo(QMenu* menu);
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

    Session& m_session;
    Opener& m_opener;
    GridView& m_grid;
    SolutionWorker m_worker{this};
    SolutionLine* m_line = nullptr;
    SlipList* m_slips = nullptr;
    QAction* m_lock = nullptr;
    QAction* m_differences = nullptr;
    QAction* m_check = nullptr;
    QAction* m_hint = nullptr;
    QAction* m_solution = nullptr;
};

} // namespace sudoku::ui
