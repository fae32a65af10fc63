#include "tests/support/boards.h"

#include <algorithm>
#include <utility>

namespace sudoku {

char* toString(const Board& board)
{
    return qstrdup(board.toLine().c_str());
}

char* toString(const Cell& cell)
{
    return QTest::toString(QString("Cell(%1, %2)").arg(cell.row()).arg(cell.column()));
}

} // namespace sudoku

namespace sudoku::test {

Board grid(std::string_view cells)
{
    std::string line(cells);
    std::erase_if(line, [](char c) { return c == ' ' || c == '\n'; });
    return Board::fromLine(line).value();
}

Board exampleA()
{
    return grid(R"(53. .7. ...
                   6.. 195 ...
                   .98 ... .6.
                   8.. .6. ..3
                   4.. 8.3 ..1
                   7.. .2. ..6
                   .6. ... 28.
                   ... 419 ..5
                   ... .8. .79)");
}

Board exampleB()
{
    return with(exampleA(), {8, 8}, 3);
}

Board solvedA()
{
    return grid(R"(534 678 912
                   672 195 348
                   198 342 567
                   859 761 423
                   426 853 791
                   713 924 856
                   961 537 284
                   287 419 635
                   345 286 179)");
}

Board allFives()
{
    return grid(std::string(cellCount, '5'));
}

Board trap()
{
    return grid(R"(... ..5 .8.
                   ... 6.1 .43
                   ... ... ...
                   .1. 5.. ...
                   ... 1.6 ...
                   3.. ... ..5
                   53. ... .61
                   ... ... ..4
                   ... ... ...)");
}

Board with(Board board, Cell cell, int value)
{
    board.set(cell, value == 0 ? std::nullopt : std::optional(Digit(value)));
    return board;
}

QByteArray linesFor(const QList<Board>& boards)
{
    QByteArray text;
    for (const Board& board : boards)
        text += QByteArray::fromStdString(board.toLine()) + '\n';
    return text;
}

Board Random::disguise(const Board& board)
{
    const auto shuffledLines = [this] {
        std::array bands{0, 3, 6};
        std::shuffle(bands.begin(), bands.end(), m_engine);
        std::vector<int> lines;
        for (const int band : bands) {
            std::array within{band, band + 1, band + 2};
            std::shuffle(within.begin(), within.end(), m_engine);
            lines.insert(lines.end(), within.begin(), within.end());
        }
        return lines;
    };
    const std::vector<int> rows = shuffledLines();
    const std::vector<int> columns = shuffledLines();
    auto names = allDigits;
    std::shuffle(names.begin(), names.end(), m_engine);
    const bool transposed = oneIn(2);

    Board result;
    for (const Cell cell : allCells) {
        if (const auto digit = board.at({rows[cell.row()], columns[cell.column()]}))
            result.set(transposed ? Cell(cell.column(), cell.row()) : cell, names[digit->value() - 1]);
    }
    return result;
}

Board Random::board()
{
    Board board = solved();
    const int emptiedInHundred = pick(std::array{0, 0, 5, 40, 65, 85});
    for (const Cell at : allCells) {
        if (below(100) < emptiedInHundred)
            board.set(at, std::nullopt);
    }
    for (int slips = pick(std::array{0, 0, 0, 1, 1, 2, 60}); slips > 0; --slips)
        board.set(cell(), pick(allDigits));
    return board;
}

Board Random::doodle()
{
    Board board;
    for (int lines = below(3); lines > 0; --lines) {
        const Unit unit{oneIn(2) ? UnitKind::Row : UnitKind::Column, pick(std::array{0, 8, below(9)})};
        const int step = below(2);
        for (int value = step == 0 ? 1 + below(9) : below(2); const Cell at : unit.cells())
            board = with(board, at, std::exchange(value, value + step));
    }
    for (int digits = below(6); digits > 0; --digits)
        board.set(cell(), pick(allDigits));
    return board;
}

CellSet oracleDuplicates(const Board& board)
{
    CellSet cells;
    for (int a = 0; a < cellCount; ++a) {
        for (int b = 0; b < cellCount; ++b) {
            const bool related =
                a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3);
            if (a != b && related && board.values()[a] != 0 && board.values()[a] == board.values()[b])
                cells.insert(Cell::fromIndex(a));
        }
    }
    return cells;
}

} // namespace sudoku::test
