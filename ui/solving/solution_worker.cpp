#include "ui/solving/solution_worker.h"

namespace sudoku::ui {

namespace {

void analyse(QPromise<Analysis>& promise, const Board& board)
{
    Analysis analysis{board, solve(board)};
    if (analysis.solutions.count == SolutionCount::None) {
        analysis.slips = findSlips(board, [&] { return promise.isCanceled(); });
        if (analysis.slips.empty() && !promise.isCanceled())
            analysis.removable = removableCells(board);
    }
    promise.addResult(std::move(analysis));
}

} // namespace

void SolutionWorker::ask(const std::optional<Board>& board)
{
    if (m_answer && m_answer->board == board)
        return;
    m_task.cancel();
    if (board) {
        m_task.start([board = *board](QPromise<Analysis>& promise) { analyse(promise, board); },
                     [this](const Analysis& analysis) {
                         m_answer = analysis;
                         emit answerChanged();
                     });
    }
    m_answer.reset();
    emit answerChanged();
}

} // namespace sudoku::ui
