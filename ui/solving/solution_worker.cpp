#include "ui/solving/solution_worker.h"

#include "core/rules/verdict.h"

#include <algorithm>

namespace sudoku::ui {

namespace {

void analyse(QPromise<Analysis>& promise, const Board& board, const Board& secondReadings)
{
    Analysis analysis{board, solve(board)};
    if (analysis.solutions.count == SolutionCount::None) {
        analysis.dead = verdictOf(board) == Verdict::Conflict ? CellSet() : deadCells(board);
        analysis.slips = findSlips(board, [&] { return promise.isCanceled(); });
        std::ranges::stable_partition(analysis.slips, [&](const Slip& slip) {
            return slip.kind == Slip::OtherDigit
                   && slip.repaired.at(slip.cell) == secondReadings.at(slip.cell);
        });
        if (analysis.slips.empty() && !promise.isCanceled())
            analysis.removable = removableCells(board);
    }
    promise.addResult(std::move(analysis));
}

} // namespace

void SolutionWorker::ask(const std::optional<Board>& board, const Board& secondReadings)
{
    if (m_answer && m_answer->board == board)
        return;
    m_task.cancel();
    if (board) {
        m_task.start([board = *board, secondReadings](
                         QPromise<Analysis>& promise) { analyse(promise, board, secondReadings); },
                     [this](const Analysis& analysis) {
                         m_answer = analysis;
                         emit answerChanged();
                     });
    }
    m_answer.reset();
    emit answerChanged();
}

} // namespace sudoku::ui
