#include "board.h"

#include <algorithm>

namespace sudoku {

std::optional<Board> Board::fromLine(std::string_view line)
{
    if (line.size() != cellCount || line.find_first_not_of(".0123456789") != std::string_view::npos)
        return std::nullopt;
    Values values;
    std::ranges::transform(line, values.begin(),
                           [](char c) { return static_cast<std::uint8_t>(c == '.' ? 0 : c - '0'); });
    return Board(values);
}

std::string Board::toLine() const
{
    std::string line(cellCount, '.');
    std::ranges::transform(m_values, line.begin(), [](std::uint8_t value) {
        return static_cast<char>(value == 0 ? '.' : '0' + value);
    });
    return line;
}

int Board::filledCount() const
{
    return cellCount - static_cast<int>(std::ranges::count(m_values, 0));
}

} // namespace sudoku
