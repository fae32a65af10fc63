#pragma once

#include "ui/solving/hint_stages.h"

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace sudoku::ui {

class GridView;
class Label;
class Opener;
class Session;
struct Workspace;

/// The commands for working on a puzzle: new ones, locks, notes, checking, hints and the solution.
class SolvingActions : public QObject
{
    Q_OBJECT

public:
    SolvingActions(QMenu* menu, Workspace& workspace, GridView& grid);

    /// Belongs under the verdict, and has no parent yet. It shows the answer to the last command, and buttons
    /// for the commands that are of use.
    QWidget* solutionLine() const { return m_line; }

signals:
    /// What a command has found about the board on show, such as "1 entry is wrong"; empty once the board
    /// changes.
    void badNewsChanged(const QString& news);

private:
    void addNewPuzzleTo(QMenu* menu, Opener& opener);
    void addMarksTo(QMenu* menu);
    void fillLine(QAction* hint);
    void setBadNews(const QString& news);
    void refresh();
    void setLocked(bool locked);
    void correctClue();
    void showDifferences();
    void checkWork();
    void advanceHint();
    void endHint();
    void showSolution();
    /// Returns the puzzle's solution if it is unique. Otherwise tells the user why not.
    std::optional<Board> onlySolution();
    void say(const QString& text);

    Session& m_session;
    GridView& m_grid;
    QWidget* m_line;
    Label* m_advice;
    QString m_badNews;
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
