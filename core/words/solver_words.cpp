#include "core/words/solver_words.h"

namespace sudoku {

QString SolverWords::count(SolutionCount count)
{
    return std::array{tr("No solution"), tr("One solution"),
                      tr("Several solutions")}[static_cast<std::size_t>(count)];
}

QString SolverWords::slip(const Slip& slip)
{
    switch (slip.kind) {
    case Slip::OtherDigit:
        return tr("With %1 there, it has one solution").arg(slip.repaired.at(slip.cell)->value());
    case Slip::MoveLeft:
        return tr("With this digit one cell to the left, it has one solution");
    case Slip::MoveRight:
        return tr("With this digit one cell to the right, it has one solution");
    case Slip::ShiftLeft:
        return tr("A blank typed twice? With the rest of the row one cell to the left, it has one solution");
    case Slip::ShiftRight:
        return tr("A blank left out? With the rest of the row one cell to the right, it has one solution");
    case Slip::StrayDigit:
        return tr("With this cell empty, it has one solution");
    case Slip::PushRest:
        return tr("A blank left out before this cell? With all the rest one cell on, it has one solution");
    case Slip::PullRest:
        return tr("One blank too many here? With all the rest one cell back, it has one solution");
    }
    return {};
}

QString SolverWords::difficulty(Difficulty difficulty)
{
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}[static_cast<std::size_t>(difficulty)];
}

} // namespace sudoku
