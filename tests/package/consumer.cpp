#include <sudoku/conflicts.h>
#include <sudoku/verdict.h>

#include <iostream>

int main(int argc, char* argv[])
{
    const auto board = sudoku::Board::fromLine(argc > 1 ? argv[1] : "");
    if (!board)
        return 2;
    for (const sudoku::Conflict& conflict : sudoku::findConflicts(*board))
        std::cout << conflict.digit.value() << " stands " << conflict.cells.size() << " times\n";
    return sudoku::verdictOf(*board) == sudoku::Verdict::Conflict ? 1 : 0;
}
