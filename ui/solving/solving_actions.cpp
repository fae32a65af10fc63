#include "ui/solving/solving_actions.h"

#include "core/io/solver_words.h"
#include "core/solver/generator.h"
#include "ui/grid/grid_view.h"
#include "ui/session/opener.h"
#include "ui/solving/slip_list.h"
#include "ui/solving/solution_line.h"
#include "ui/widgets/actions.h"

#include <QRandomGenerator>

namespace sudoku::ui {

SolvingActions::SolvingActions(Session& session, Opener& opener, GridView& grid, QObject* parent)
    : QObject(parent)
    , m_session(session)
    , m_opener(opener)
    , m_grid(grid)
{
}

QWidget* SolvingActions::solutionLine() const
{
    return m_line;
}

QWidget* SolvingActions::slipList() const
{
    return m_slips;
}

void SolvingActions::addTo(QMenu* menu)
{
    addNewPuzzleTo(menu);
    menu->addSeparator();
    m_lock = addCommand(menu, "lockClues", tr("&Lock Clues"), {Qt::CTRL | Qt::Key_L}, this,
                        &SolvingActions::setLocked);
    m_lock->setCheckable(true);
    QAction* notes = addSwitch(menu, "notes", tr("&Notes"), {Qt::CTRL | Qt::Key_M}, this,
                               [this](bool on) { m_session.setMode(on ? Mode::Notes : Mode::Digits); });
    connect(&m_session, &Session::modeChanged, notes, [this, notes] {
        notes->setChecked(m_session.mode() == Mode::Notes);
        notes->setEnabled(m_session.mode() != Mode::Lesson);
    });
    menu->addSeparator();
    m_differences = addCommand(menu, "showDifferences", tr("Show Where Solutions &Differ"),
                               {Qt::CTRL | Qt::Key_D}, this, &SolvingActions::showDifferences);
    m_differences->setIconText(tr("Show where they differ"));
    m_check = addCommand(menu, "checkWork", tr("&Check My Work"), {Qt::CTRL | Qt::Key_K}, this,
                         &SolvingActions::checkWork);
    m_check->setIconText(tr("Check my work"));
    m_hint = addCommand(menu, "hint", tr("&Hint"), {Qt::CTRL | Qt::Key_I}, this, &SolvingActions::giveHint);
    m_solution =
        addCommand(menu, "showSolution", tr("Show &Solution"), {}, this, &SolvingActions::showSolution);

    m_line = new SolutionLine(m_worker, {m_differences, m_check});
    m_slips = new SlipList(m_session, m_worker);
    connect(m_slips, &SlipList::chosen, this, &SolvingActions::showSlip);
    connect(m_slips, &SlipList::applied, this, [this](const Slip& slip) {
        Sheet sheet = m_session.active().sheet();
        for (const Cell cell : allCells) {
            if (sheet.board.at(cell) != slip.repaired.at(cell))
                sheet.set(cell, slip.repaired.at(cell));
        }
        m_session.active().edit(sheet, tr("repair"));
        m_grid.setFocus();
    });
    connect(&m_session, &Session::sheetChanged, this, &SolvingActions::followBoard);
    connect(&m_session, &Session::modeChanged, this, &SolvingActions::followBoard);
    connect(&m_worker, &SolutionWorker::answerChanged, this, &SolvingActions::followAnalysis);
    followBoard();
}

void SolvingActions::addNewPuzzleTo(QMenu* menu)
{
    QMenu* puzzles = menu->addMenu(tr("New &Puzzle"));
    const auto add = [&](const char* name, Difficulty difficulty) {
        const QString text = io::SolverWords::difficulty(difficulty);
        addCommand(puzzles, name, text, {}, this, [=, this] {
            std::mt19937 random(QRandomGenerator::global()->generate());
            m_opener.openSheet(Sheet::locked(newPuzzle(difficulty, random)), text);
        });
    };
    add("easy", Difficulty::Easy);
    add("medium", Difficulty::Medium);
    add("hard", Difficulty::Hard);
}

void SolvingActions::followBoard()
{
    const Sheet& sheet = m_session.active().sheet();
    const bool empty = sheet.board == Board();
    m_lock->setChecked(sheet.hasLocks());
    m_lock->setEnabled(!empty);
    m_lock->setText(sheet.hasLocks() ? tr("Un&lock Clues") : tr("&Lock Clues"));
    m_lock->setIconText(plainName(m_lock->text()));
    m_check->setEnabled(sheet.hasLocks() && m_session.marksShown());
    for (QAction* action : {m_hint, m_solution})
        action->setEnabled(!empty && !m_session.isAnswerHidden());
    m_line->say({});
    const bool tells = !empty && m_session.marksShown() && !m_session.assignment();
    m_line->setVisible(tells);
    // With locks, knowing whether a solution is left would spoil the solving.
    m_worker.ask(tells && !sheet.hasLocks() ? std::optional(sheet.board) : std::nullopt,
                 sheet.secondReadings());
    followAnalysis();
}

void SolvingActions::followAnalysis()
{
    // A puzzle has at least 17 clues, so a board with fewer than 16 lacks more than one of them.
    constexpr int worthComparing = 16;
    const std::optional<Analysis>& answer = m_worker.answer();
    if (answer)
        m_session.model().setFlags(answer->dead.empty() && !m_session.isPresenting() ? answer->removable
                                                                                     : answer->dead);
    // The button keeps its state while an answer is on its way, or it would blink with every key.
    if (answer || m_line->isHidden() || m_check->isEnabled())
        m_differences->setEnabled(answer && answer->solutions.count == SolutionCount::Multiple
                                  && answer->board.filledCount() >= worthComparing);
}

void SolvingActions::setLocked(bool locked)
{
    Sheet sheet = m_session.active().sheet();
    sheet.clues = locked ? sheet.board : Board();
    m_session.active().edit(sheet, locked ? tr("lock") : tr("unlock"));
    if (locked && !m_session.isAnswerHidden())
        onlySolution();
}

void SolvingActions::showDifferences()
{
    const Solutions solutions = solve(m_session.active().board());
    if (solutions.count != SolutionCount::Multiple)
        return;
    m_session.model().setFlags(differences(solutions.first, solutions.second));
    say(tr(
        "Two solutions differ in the cells with a marked corner. A clue that was left out is likely to be one of them."));
}

void SolvingActions::showSlip(const Slip& slip)
{
    m_session.model().setFlags(differences(m_session.active().board(), slip.repaired), slip.repaired);
    m_grid.setCursorCell(slip.cell);
}

void SolvingActions::checkWork()
{
    const std::optional<Board> solution = onlySolution();
    if (!solution)
        return;
    const CellSet wrong = wrongCells(m_session.active().board(), *solution);
    m_session.model().setFlags(wrong);
    if (wrong.empty())
        say(tr("Every entry is right."));
    else
        say(wrong.size() == 1 ? tr("1 entry is wrong; its corner is marked.")
                              : tr("%n entries are wrong; their corners are marked.", nullptr, wrong.size()));
}

void SolvingActions::giveHint()
{
    const std::optional<Board> solution = onlySolution();
    if (!solution)
        return;
    const std::optional<Hint> hint = nextHint(m_session.active().board(), *solution);
    if (!hint) {
        say(tr("The puzzle is solved."));
        return;
    }
    Sheet sheet = m_session.active().sheet();
    sheet.set(hint->placement.cell, hint->placement.digit);
    m_session.active().edit(sheet, tr("hint"));
    m_grid.setCursorCell(hint->placement.cell);
    say(io::SolverWords::hint(*hint));
}

void SolvingActions::showSolution()
{
    if (const std::optional<Board> solution = onlySolution()) {
        Sheet sheet(*solution);
        sheet.clues = m_session.active().sheet().clues;
        sheet.doubts = m_session.active().sheet().doubts; // the solution rests on them
        m_session.active().edit(sheet, tr("solution"));
    }
}

std::optional<Board> SolvingActions::onlySolution()
{
    const Solutions solutions = solve(m_session.active().sheet().puzzle());
    if (solutions.count == SolutionCount::Unique)
        return solutions.first;
    say(solutions.count == SolutionCount::None
            ? tr("This puzzle has no solution: a clue is wrong.")
            : tr("This puzzle has several solutions: a clue may be missing."));
    return std::nullopt;
}

void SolvingActions::say(const QString& text)
{
    m_line->say(text);
    if (!m_line->isVisible())
        m_session.notices().flash(text);
}

} // namespace sudoku::ui
