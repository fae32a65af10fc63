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

    /// Returns the widget that belongs under the verdict. addTo() creates it, without a parent.
    QWidget* solutionLine() const;

private:
    void addNewPuzzleTo(QMenu* menu);
    void addMarksTo(QMenu* menu);
    /// Makes an action that triggers `command`, for a button that shows only while the action is enabled.
    QAction* makeButtonAction(const QString& text, QAction* command);
    void refresh();
    void setLocked(bool locked);
    void correctClue();
    void fillInNotes();
    void showDifferences();
    void checkWork();
    void advanceHint();
    void endHint();
    void showSolution();
    /// Returns the puzzle's solution if it is unique. Otherwise tells the user why not.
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
    QList<QAction*> m_revealingActions; ///< the commands that would give a hidden answer away
    QAction* m_offerLock = nullptr;
    QAction* m_offerHint = nullptr;
    std::optional<Hint> m_hint; ///< the hint that is being given
    QList<HintStage> m_stages;  ///< the hint's stages that are still to be shown
};

} // namespace sudoku::ui
