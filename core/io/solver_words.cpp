#include "core/io/solver_words.h"

#include "core/io/board_words.h"

namespace sudoku::io {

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
    }
    return {};
}

QString SolverWords::hint(const Hint& hint)
{
    const auto& [cell, digit, unit] = hint.placement;
    QString sentence = tr("%1 must be %2: its row, column and box have every other digit.");
    if (hint.kind == Hint::Correction)
        sentence = tr("%1 was wrong: in the solution it is %2.");
    else if (hint.kind == Hint::Revealed)
        sentence = tr("%1 is %2. No digit is forced at a glance, so this one is from the solution.");
    else if (unit)
        sentence = tr("%1 must be %2: %3 has no other place for it.");
    sentence = sentence.arg(BoardWords::capitalised(BoardWords::cell(cell))).arg(digit.value());
    return unit ? sentence.arg(BoardWords::unit(*unit)) : sentence;
}

QString SolverWords::difficulty(Difficulty difficulty)
{
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}[static_cast<std::size_t>(difficulty)];
}

} // namespace sudoku::io
