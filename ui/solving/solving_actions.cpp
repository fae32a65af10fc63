#include "ui/solving/solving_actions.h"

#include "core/solver/generator.h"
#include "core/words/board_words.h"
#include "core/words/hint_words.h"
#include "core/words/solver_words.h"
#include "ui/grid/grid_view.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QRandomGenerator>

namespace sudoku::ui {

SolvingActions::SolvingActions(QMenu* menu, Workspace& workspace, GridView& grid)
    : QObject(menu)
    , m_session(workspace.session)
    , m_grid(grid)
    , m_line(new QWidget)
    , m_advice(new Label(m_line))
{
    addNewPuzzleTo(menu, workspace.opener);
    menu->addSeparator();
    addMarksTo(menu);
    menu->addSeparator();
    m_differences = addCommand(menu, "showDifferences", tr("Show Where Solutions &Differ"),
                               {Qt::CTRL | Qt::Key_D}, this, &SolvingActions::showDifferences);
    m_differences->setIconText(tr("Show where they differ"));
    m_check = addCommand(menu, "checkWork", tr("&Check My Work"), {Qt::CTRL | Qt::Key_K}, this,
                         &SolvingActions::checkWork);
    m_check->setIconText(tr("Check my work"));
    QAction* hint =
        addCommand(menu, "hint", tr("&Hint"), {Qt::CTRL | Qt::Key_I}, this, &SolvingActions::advanceHint);
    m_revealingActions << hint
                       << addCommand(menu, "showSolution", tr("Show &Solution"), {}, this,
                                     &SolvingActions::showSolution);

    fillLine(hint);
    connect(&m_session, &Session::boardChanged, this, [this] { setBadNews({}); });
    connect(&m_session, &Session::shownChanged, this, &SolvingActions::refresh);
    refresh();
}

void SolvingActions::addMarksTo(QMenu* menu)
{
    m_lock = addSwitch(menu, "lockClues", tr("&Lock Clues"), {Qt::CTRL | Qt::Key_L}, this,
                       &SolvingActions::setLocked);
    m_correctClue =
        addCommand(menu, "correctClue", tr("C&orrect This Clue…"), {}, this, &SolvingActions::correctClue);
    QAction* notes = addSwitch(menu, "notes", tr("&Notes"), {Qt::CTRL | Qt::Key_M}, this,
                               [this](bool on) { m_session.setMode(on ? Mode::Notes : Mode::Digits); });
    connect(&m_session, &Session::modeChanged, notes, [this, notes] {
        notes->setChecked(m_session.mode() == Mode::Notes);
        notes->setEnabled(m_session.mode() != Mode::Lesson);
    });
    m_revealingActions << addCommand(menu, "fillInNotes", tr("&Fill In Notes"),
                                     {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, [this] {
                                         BoardState state = m_session.active().state();
                                         state.fillInNotes();
                                         m_session.active().edit(state, tr("notes"));
                                     });
}

void SolvingActions::fillLine(QAction* hint)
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

void SolvingActions::setBadNews(const QString& news)
{
    if (std::exchange(m_badNews, news) != news)
        emit badNewsChanged(news);
}

void SolvingActions::addNewPuzzleTo(QMenu* menu, Opener& opener)
{
    QMenu* puzzles = menu->addMenu(tr("New &Puzzle"));
    puzzles->setObjectName("newPuzzle");
    const auto add = [&](const char* name, Difficulty difficulty) {
        const QString text = SolverWords::difficulty(difficulty);
        addCommand(puzzles, name, text, {}, [=, this, &opener] {
            std::mt19937 random(QRandomGenerator::global()->generate());
            const BoardState puzzle = BoardState::locked(newPuzzle(difficulty, random));
            if (m_session.hasList() && m_session.roomForBoards() > 0 && !m_session.assignment())
                m_session.addBoards(listOf({puzzle}));
            else
                opener.openBoard(puzzle, text);
        });
    };
    add("easy", Difficulty::Easy);
    add("medium", Difficulty::Medium);
    add("hard", Difficulty::Hard);
}

void SolvingActions::refresh()
{
    const BoardState& state = m_session.active().state();
    const bool empty = state.board == Board();
    m_lock->setChecked(state.hasLocks());
    m_lock->setEnabled(!empty);
    m_lock->setText(state.hasLocks() ? tr("Un&lock Clues") : tr("&Lock Clues"));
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
    const bool isSettled = std::ranges::none_of(allCells, [&, doubtful = state.doubtfulCells()](Cell cell) {
        return doubtful.contains(cell) && (!printed || printed->at(cell));
    });
    m_offerLock->setText(printed ? tr("Lock the Printed Clues") : plainName(tr("&Lock Clues")));
    m_offerLock->setEnabled((printed || count == SolutionCount::Unique) && isSettled
                            && !m_session.isPresenting());
    say({});
    m_line->setVisible(m_session.marksShown());
    endHint();
}

void SolvingActions::setLocked(bool locked)
{
    BoardState state = m_session.active().state();
    if (locked) {
        state.lock();
        state.clues = m_session.active().currentItem().printedClues().value_or(state.clues);
    } else {
        state.unlock();
    }
    m_session.active().edit(state, locked ? tr("lock") : tr("unlock"));
    if (locked && m_session.marksShown() && !state.hasDoubt())
        onlySolution();
}

void SolvingActions::correctClue()
{
    const Cell cell = m_grid.cursorCell();
    bool accepted = false;
    const int value =
        QInputDialog::getInt(m_grid.window(), tr("Correct This Clue"),
                             tr("The clue at %1, or 0 for none:").arg(BoardWords::cell(cell)),
                             m_session.active().state().clues.values()[cell.index()], 0, 9, 1, &accepted);
    if (!accepted)
        return;
    BoardState state = m_session.active().state();
    state.clues.set(cell, std::nullopt);
    state.place(cell, value == 0 ? std::nullopt : std::optional(Digit(value)));
    state.clues.set(cell, state.board.at(cell));
    m_session.active().edit(state, tr("correction"));
    if (m_session.marksShown())
        onlySolution();
}

void SolvingActions::showDifferences()
{
    const Solutions solutions = solve(m_session.active().board());
    if (solutions.count != SolutionCount::Multiple)
        return;
    endHint();
    m_session.model().setFlags(differences(solutions.first, solutions.second));
    say(tr(
        "Two solutions differ in the cells with a marked corner. A clue that was left out is likely to be one of them."));
}

void SolvingActions::checkWork()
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
                ? tr("Every entry is right.")
                : tr("Every entry is right, but the notes of each cell with a marked corner lack its true digit."));
        return;
    }
    setBadNews(wrong.size() == 1 ? tr("1 entry is wrong")
                                 : tr("%n entries are wrong", nullptr, wrong.size()));
    say(tr("A wrong entry has a marked corner."));
}

void SolvingActions::advanceHint()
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
            say(tr("The puzzle is solved."));
        if (!m_hint)
            return;
        m_stages = stagesOf(*m_hint, shown.state());
        if (m_hint->kind == Hint::Correction && m_badNews.isEmpty())
            setBadNews(tr("An entry is wrong"));
    }
    if (m_stages.isEmpty()) {
        const Hint hint = *m_hint;
        BoardState state = shown.state();
        state.place(hint.cell, hint.digit);
        shown.edit(state, tr("hint"));
        m_grid.setCursorCell(hint.cell);
        m_grid.setFocus();
        say(HintWords::filled(hint));
        return;
    }
    const HintStage stage = m_stages.takeFirst();
    m_grid.setSpotlight(stage.highlights);
    m_offerHint->setText(m_stages.isEmpty() ? tr("Fill it in") : tr("Tell me more"));
    m_offerHint->setEnabled(true);
    say(stage.text);
}

void SolvingActions::endHint()
{
    m_offerHint->setEnabled(false);
    if (std::exchange(m_hint, std::nullopt) && m_session.mode() != Mode::Lesson)
        m_grid.setSpotlight(std::nullopt);
}

void SolvingActions::showSolution()
{
    if (const std::optional<Board> solution = onlySolution()) {
        BoardState state(*solution);
        state.clues = m_session.active().state().puzzle();
        m_session.active().edit(state, tr("solution"));
    }
}

std::optional<Board> SolvingActions::onlySolution()
{
    if (m_session.active().state().hasDoubt()) {
        say(tr("Settle the doubts first, since the solution depends on them."));
        return std::nullopt;
    }
    const Solutions solutions = solve(m_session.active().state().puzzle());
    if (solutions.count == SolutionCount::Unique)
        return solutions.first;
    if (solutions.count == SolutionCount::None && m_session.active().state().hasLocks())
        setBadNews(SolverWords::count(solutions.count));
    say(solutions.count == SolutionCount::None
            ? tr("This puzzle has no solution: a clue is wrong.")
            : tr("This puzzle has several solutions: a clue may be missing."));
    return std::nullopt;
}

void SolvingActions::say(const QString& text)
{
    m_advice->setVisible(!text.isEmpty());
    m_advice->announce(text);
    if (!m_line->isVisible() && !text.isEmpty())
        m_session.notices().flash(text);
}

} // namespace sudoku::ui
