#pragma once

#include "ui/solving/hint_stages.h"

#include <QObject>

class QAction;
class QMenu;

namespace sudoku::ui {

class GridView;
class Opener;
class Session;
class SolutionLine;

/// The commands for working on a puzzle: new ones, locks, notes, checking, hints and the solution.
class SolvingActions : public QObject
{
    Q_OBJECT

public:
    SolvingActions(Session& session, Opener& opener, GridView& grid, QObject* parent);

    void addTo(QMenu* menu);

    /// After addTo(): the part that belongs under the verdict. It has no parent yet.
    QWidget* solutionLine() const;

private:
    void addNewPuzzleTo(QMenu* menu);
    void addMarksTo(QMenu* menu);
    /// An action for a button under the verdict, which shows only while it is enabled.
    QAction* offer(const QString& text, QAction* command);
    void refresh();
    void setLocked(bool locked);
    void correctClue();
    void fillInNotes();
    void showDifferences();
    void checkWork();
    void advanceHint();
    void endHint();
    void showSolution();
    /// The puzzle's one solution; otherwise it tells the user why there is none to go by.
    std::optional<Board> onlySolution();
    void say(const QString& text);

    Session& m_session;
    Opener& m_opener;
    GridView& m_grid;
    SolutionLine* m_line = nullptr;
    QAction* m_lock = nullptr;
    QAction* m_correctClue = nullptr;
    QAction* m_differences = nullptr;
    QAction* m_check = nullptr;
    QList<QAction*> m_aids; ///< these would give a hidden answer away
    QAction* m_offerLock = nullptr;
    QAction* m_offerHint = nullptr;
    std::optional<Hint> m_hint; ///< that is being given
    QList<HintStage> m_stages;  ///< of it, still to be shown
};

} // namespace sudoku::ui
