#include "core/trial/plain_boards.h"

#include "core/trial/score.h"

#include <algorithm>

namespace sudoku {

namespace {

/// Gives most cells the digit of a neighbour, so that every unit has duplicates.
TrialBoard smeared(const TrialBoard& solved)
{
    TrialBoard board{"smeared"};
    for (const Cell cell : allCells)
        board.numbers[cell.index()] = solved.at({cell.row() / 2 * 2, cell.column() / 2 * 2});
    return board;
}

/// Empties every fourth cell, from the first on. A program that stops reading at an empty cell then sees
/// nothing.
TrialBoard withGaps(TrialBoard board)
{
    for (int index = 0; index < cellCount; index += 4)
        board.numbers[index] = 0;
    return board;
}

} // namespace

PlainBoards::PlainBoards(TrialQuestion question)
{
    const std::vector<TrialBoard> all = trialBoards(question); // the first ones are solved
    obvious = {all[0], smeared(all[0]), all[1], smeared(all[1])};
    if (question == TrialQuestion::Valid)
        std::ranges::transform(obvious.begin() + 2, obvious.end(), obvious.begin() + 2, withGaps);
    for (const Fault fault : {Fault::Rows, Fault::Columns, Fault::Boxes}) {
        std::vector<TrialBoard> faulty;
        std::ranges::copy_if(all, std::back_inserter(faulty),
                             [&](const TrialBoard& board) { return faultOf(question, board) == fault; });
        byKind.insert(byKind.end(), {faulty.front(), faulty[faulty.size() / 2], faulty.back()});
    }
}

} // namespace sudoku
