#pragma once

#include "core/solver/slips.h"
#include "core/solver/solver.h"
#include "ui/session/background.h"

#include <QObject>

namespace sudoku::ui {

struct Analysis {
    Board board;
    Solutions solutions;
    std::vector<Slip> slips; ///< if there is no solution
    CellSet dead;            ///< if there is no solution, and no duplicate
    CellSet removable;       ///< if there is no slip either
};

/// Counts solutions and finds slips in the background. Only the last board asked about gets an answer.
class SolutionWorker : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Returns at once. Pass nullopt to cancel.
    /// A slip that gives a cell its digit in `secondReadings` is listed first.
    void ask(const std::optional<Board>& board, const Board& secondReadings = {});

    /// For the last board asked about; nothing until it is known.
    const std::optional<Analysis>& answer() const { return m_answer; }
    /// Whether an answer is still to come.
    bool isWorking() const { return m_task.isRunning(); }

signals:
    void answerChanged();

private:
    Task<Analysis> m_task;
    std::optional<Analysis> m_answer;
};

} // namespace sudoku::ui
