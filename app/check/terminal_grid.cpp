#include "app/check/terminal_grid.h"

namespace sudoku::check {

std::string terminalGrid(const Board& board, const CellSet& marked, bool colour)
{
    constexpr std::string_view rule = "    +---------+---------+---------+\n";
    const std::string cells = board.toLine();

    std::string grid = "      1  2  3   4  5  6   7  8  9\n";
    for (const Cell cell : allCells) {
        if (cell.index() % 27 == 0)
            grid += rule;
        if (cell.column() == 0)
            grid += {' ', ' ', static_cast<char>('1' + cell.row()), ' ', '|'};

        const char content = cells[cell.index()];
        if (marked.contains(cell))
            grid.append(colour ? "\033[1;31m(" : "(").append(1, content).append(colour ? ")\033[0m" : ")");
        else
            grid += {' ', content, ' '};

        if (cell.column() % 3 == 2)
            grid += cell.column() == 8 ? "|\n" : "|";
    }
    return grid.append(rule);
}

} // namespace sudoku::check
