#include "ui/solving/solving_actions.h"

#include "core/solver/generator.h"
#include "core/words/board_words.h"
#include "core/words/hint_words.h"
#include "core/words/solver_words.h"
#include "ui/grid/grid_view.h"
#include "ui/session/workspace.h"
#include "ui/solving/hint_stages.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/tr.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QRandomGenerator>

namespace sudoku::ui {

namespace {

QString newsOf(const CellSet& wrong)
{
    return wrong.size() == 1 ? Tr::tr("1 entry is wrong")
                             : Tr::tr("%n entries are wrong", nullptr, wrong.size());
}

void addNewPuzzles(QMenu* menu, Workspace& workspace)
{
    Session& session = workspace.session;
    menu->setObjectName("newPuzzle");
    for (const auto& [name, level] :
         {std::pair{"easy", Difficulty::Easy}, {"medium", Difficulty::Medium}, {"hard", Difficulty::Hard}}) {
        addCommand(menu, name, SolverWords::difficulty(level), {}, [&, difficulty = level] {
            std::mt19937 random(QRandomGenerator::global()->generate());
            const BoardState puzzle = BoardState::locked(newPuzzle(difficulty, random));
            if (session.hasList() && session.roomForBoards() > 0 && !session.assignment())
                session.addBoards(listOf({puzzle}));
            else
                workspace.opener.openBoard(puzzle, SolverWords::difficulty(difficulty));
        });
    }
}

class SolvingActions : public QObject
{
public:
    SolvingActions(QMenu* menu, Session& session, GridView& grid,
                   std::function<void(const QString&)> showBadNews)
        : QObject(menu)
        , m_session(session)
        , m_grid(grid)
        , m_showBadNews(std::move(showBadNews))
        , m_line(new QWidget(&grid))
        , m_advice(new Label(m_line))
    {
        addMarksTo(menu);
        menu->addSeparator();
        m_differences = addCommand(menu, "showDifferences", Tr::tr("Show Where Solutions &Differ"),
                                   {Qt::CTRL | Qt::Key_D}, this, &SolvingActions::showDifferences);
        m_differences->setIconText(Tr::tr("Show where they differ"));
        m_check = addCommand(menu, "checkWork", Tr::tr("&Check My Work"), {Qt::CTRL | Qt::Key_K}, this,
                             &SolvingActions::checkWork);
        m_check->setIconText(Tr::tr("Check my work"));
        QAction* hint = addCommand(menu, "hint", Tr::tr("&Hint"), {Qt::CTRL | Qt::Key_I}, this,
                                   &SolvingActions::advanceHint);
        m_revealingActions << hint
                           << addCommand(menu, "showSolution", Tr::tr("Show &Solution"), {}, this,
                                         &SolvingActions::showSolution);

        fillLine(hint);
        connect(&m_session, &Session::shownChanged, this, &SolvingActions::refresh);
        refresh();
    }

    QWidget* solutionLine() const { return m_line; }

private:
    void addMarksTo(QMenu* menu)
    {
        m_lock = addSwitch(menu, "lockClues", Tr::tr("&Lock Clues"), {Qt::CTRL | Qt::Key_L}, this,
                           &SolvingActions::setLocked);
        m_correctClue = addCommand(menu, "correctClue", Tr::tr("C&orrect This Clue…"), {}, this,
                                   &SolvingActions::correctClue);
        QAction* notes = addSwitch(menu, "notes", Tr::tr("&Notes"), {Qt::CTRL | Qt::Key_M}, this,
                                   [this](bool on) { m_session.setMode(on ? Mode::Notes : Mode::Digits); });
        connect(&m_session, &Session::modeChanged, notes, [this, notes] {
            notes->setChecked(m_session.mode() == Mode::Notes);
            notes->setEnabled(m_session.mode() != Mode::Lesson);
        });
        m_revealingActions << addCommand(menu, "fillInNotes", Tr::tr("&Fill In Notes"),
                                         {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, [this] {
                                             BoardState state = m_session.active().state();
                                             state.fillInNotes();
                                             m_session.active().edit(state, Tr::tr("notes"));
                                         });
    }

    void fillLine(QAction* hint)
    {
        // These two are enabled only while their commands are worth a button.
        m_offerLock = new QAction(this);
        m_offerHint = new QAction(this);
        connect(m_offerLock, &QAction::triggered, m_lock, &QAction::trigger);
        connect(m_offerHint, &QAction::triggered, hint, &QAction::trigger);
        m_advice->setObjectName("advice");
        auto* column = new QVBoxLayout(m_line);
        // The height must never be 0, or Qt 6.4 stops repainting what the widget uncovers when it shrinks.
        column->setContentsMargins(2, 1, 0, 0);
        column->addSpacing(1);
        column->addWidget(m_advice);
        for (QAction* command : {m_offerHint, m_offerLock, m_differences, m_check})
            column->addWidget(buttonWhileEnabled(command), 0, Qt::AlignLeft);
    }

    void refresh()
    {
        const BoardState& state = m_session.active().state();
        const bool empty = state.board == Board();
        m_lock->setChecked(state.hasLocks());
        m_lock->setEnabled(!empty);
        m_lock->setText(state.hasLocks() ? Tr::tr("Un&lock Clues") : Tr::tr("&Lock Clues"));
        m_lock->setIconText(plainName(m_lock->text()));
        m_correctClue->setEnabled(state.hasLocks());
        m_check->setEnabled(state.hasLocks() && !state.hasDoubt() && m_session.marksShown()
                            && !m_session.assignment() && m_session.active().verdict() != Verdict::Solved);
        for (QAction* aid : std::as_const(m_revealingActions))
            aid->setEnabled(!empty && m_session.marksShown());

        // With fewer digits than this, more than one clue is missing.
        const std::optional<SolutionCount> count = m_session.solutionsToTell();
        m_differences->setEnabled(count == SolutionCount::Multiple && !state.hasDoubt()
                                  && state.board.filledCount() >= fewestClues - 1);
        // A mistake in the handwriting is no reason to hold the offer back, and nor is a doubt about it.
        const std::optional<Board> printed = state.hasLocks() || m_session.assignment()
                                                 ? std::nullopt
                                                 : m_session.active().currentItem().printedClues();
        const bool isSettled =
            std::ranges::none_of(allCells, [&, doubtful = state.doubtfulCells()](Cell cell) {
                return doubtful.contains(cell) && (!printed || printed->at(cell));
            });
        m_offerLock->setText(printed ? Tr::tr("Lock the Printed Clues") : plainName(Tr::tr("&Lock Clues")));
        m_offerLock->setEnabled((printed || count == SolutionCount::Unique) && isSettled
                                && !m_session.isPresenting());
        say({});
        m_line->setVisible(m_session.marksShown());
        endHint();
    }

    void setLocked(bool locked)
    {
        BoardState state = m_session.active().state();
        if (locked) {
            state.lock();
            state.clues = m_session.active().currentItem().printedClues().value_or(state.clues);
        } else {
            state.unlock();
        }
        m_session.active().edit(state, locked ? Tr::tr("lock") : Tr::tr("unlock"));
        if (locked && m_session.marksShown() && !state.hasDoubt())
            onlySolution();
    }

    void correctClue()
    {
        const Cell cell = m_grid.cursorCell();
        bool accepted = false;
        const int value =
            QInputDialog::getInt(m_grid.window(), Tr::tr("Correct This Clue"),
                                 Tr::tr("The clue at %1, or 0 for none:").arg(BoardWords::cell(cell)),
                                 m_session.active().state().clues.values()[cell.index()], 0, 9, 1, &accepted);
        if (!accepted)
            return;
        BoardState state = m_session.active().state();
        state.clues.set(cell, std::nullopt);
        state.place(cell, value == 0 ? std::nullopt : std::optional(Digit(value)));
        state.clues.set(cell, state.board.at(cell));
        m_session.active().edit(state, Tr::tr("correction"));
        if (m_session.marksShown())
            onlySolution();
    }

    void showDifferences()
    {
        const Solutions solutions = solve(m_session.active().board());
        if (solutions.count != SolutionCount::Multiple)
            return;
        endHint();
        m_session.model().setFlags(differences(solutions.first, solutions.second));
        say(Tr::tr(
            "Two solutions differ in the cells with a marked corner. A clue that was left out is likely to be one of them."));
    }

    void checkWork()
    {
        endHint();
        const std::optional<Board> solution = onlySolution();
        if (!solution)
            return;
        const CellSet wrong = wrongCells(m_session.active().board(), *solution);
        const CellSet misnoted = misnotedCells(m_session.active().state(), *solution);
        m_session.model().setFlags(wrong.empty() ? misnoted : wrong);
        if (wrong.empty()) {
            say(misnoted.empty()
                    ? Tr::tr("Every entry is right.")
                    : Tr::tr(
                          "Every entry is right, but the notes of each cell with a marked corner lack its true digit."));
            return;
        }
        m_showBadNews(newsOf(wrong));
        say(Tr::tr("A wrong entry has a marked corner."));
    }

    void advanceHint()
    {
        Document& shown = m_session.active();
        if (!m_hint) {
            // Otherwise the hint's digit would look like a clue.
            if (!shown.state().hasLocks() && !shown.state().hasDoubt() && shown.verdict() != Verdict::Solved
                && (shown.solutionCount() == SolutionCount::Unique || shown.currentItem().printedClues()))
                setLocked(true);
            const std::optional<Board> solution = onlySolution();
            m_hint = solution ? nextHint(shown.board(), *solution) : std::nullopt;
            if (solution && !m_hint)
                say(Tr::tr("The puzzle is solved."));
            if (!m_hint)
                return;
            m_stages = stagesOf(*m_hint, shown.state());
            if (m_hint->kind == Hint::Correction)
                m_showBadNews(newsOf(wrongCells(shown.board(), *solution)));
        }
        if (m_stages.isEmpty()) {
            const Hint hint = *m_hint;
            BoardState state = shown.state();
            state.place(hint.cell, hint.digit);
            shown.edit(state, Tr::tr("hint"));
            m_grid.setCursorCell(hint.cell);
            m_grid.setFocus();
            say(HintWords::filled(hint));
            return;
        }
        const HintStage stage = m_stages.takeFirst();
        m_grid.setSpotlight(stage.highlights);
        m_offerHint->setText(m_stages.isEmpty() ? Tr::tr("Fill it in") : Tr::tr("Tell me more"));
        m_offerHint->setEnabled(true);
        say(stage.text);
    }

    void endHint()
    {
        m_offerHint->setEnabled(false);
        if (std::exchange(m_hint, std::nullopt) && m_session.mode() != Mode::Lesson)
            m_grid.setSpotlight(std::nullopt);
    }

    void showSolution()
    {
        if (const std::optional<Board> solution = onlySolution()) {
            BoardState state(*solution);
            state.clues = m_session.active().state().puzzle();
            m_session.active().edit(state, Tr::tr("solution"));
        }
    }

    /// Returns the puzzle's solution if it is unique. Otherwise tells the user why not.
    std::optional<Board> onlySolution()
    {
        if (m_session.active().state().hasDoubt()) {
            say(Tr::tr("Settle the doubts first, since the solution depends on them."));
            return std::nullopt;
        }
        const Solutions solutions = solve(m_session.active().state().puzzle());
        if (solutions.count == SolutionCount::Unique)
            return solutions.first;
        if (solutions.count == SolutionCount::None && m_session.active().state().hasLocks())
            m_showBadNews(SolverWords::count(solutions.count));
        say(solutions.count == SolutionCount::None
                ? Tr::tr("This puzzle has no solution: a clue is wrong.")
                : Tr::tr("This puzzle has several solutions: a clue may be missing."));
        return std::nullopt;
    }

    void say(const QString& text)
    {
        m_advice->setVisible(!text.isEmpty());
        m_advice->announce(text);
        if (!m_line->isVisible() && !text.isEmpty())
            m_session.notices().flash(text);
    }

    Session& m_session;
    GridView& m_grid;
    std::function<void(const QString&)> m_showBadNews;
    QWidget* m_line;
    Label* m_advice;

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

} // namespace

QWidget* addSolvingActions(QMenu* menu, Workspace& workspace, GridView& grid,
                           const std::function<void(const QString&)>& showBadNews)
{
    addNewPuzzles(menu->addMenu(Tr::tr("New &Puzzle")), workspace);
    menu->addSeparator();
    return (new SolvingActions(menu, workspace.session, grid, showBadNews))->solutionLine();
}

} // namespace sudoku::ui
