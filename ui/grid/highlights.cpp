#include "ui/grid/highlights.h"

#include <algorithm>
#include <tuple>

namespace sudoku::ui {

bool looksDifferent(Cell cell, const Highlights& before, const Highlights& after)
{
    const auto textIn = [cell](const std::map<Cell, QString>& texts) {
        return texts.contains(cell) ? texts.at(cell) : QString();
    };
    const auto look = [&](const Highlights& highlights) {
        int outlines = 0;
        for (const Unit unit : unitsOf(cell))
            outlines = 4 * outlines + 2 * std::ranges::count(highlights.broken, unit)
                       + std::ranges::count(highlights.outlined, unit);
        return std::tuple(highlights.tints[cell.index()], highlights.ringed.contains(cell),
                          highlights.cursor == cell, highlights.pointer == cell, outlines,
                          textIn(highlights.badges), textIn(highlights.captions));
    };
    return look(before) != look(after);
}

Highlights cursorHighlights(const Board& board, Cell cursor)
{
    Highlights highlights{.cursor = cursor};
    for (const Cell cell : allCells) {
        Tint& tint = highlights.tints[cell.index()];
        if (cell == cursor)
            tint = Tint::Cursor;
        else if (board.at(cursor) && board.at(cell) == board.at(cursor))
            tint = Tint::Twin;
        else if (cell.sees(cursor))
            tint = Tint::Peer;
    }
    return highlights;
}

std::vector<Unit> unitsToOutline(const std::vector<Conflict>& conflicts, std::optional<Cell> cursor,
                                 std::optional<Unit> chosen)
{
    if (chosen)
        return {*chosen};

    std::vector<Unit> units;
    for (const Conflict& conflict : conflicts) {
        if (units.empty() || units.back() != conflict.unit)
            units.push_back(conflict.unit);
    }
    constexpr std::size_t mostThatOneDigitBreaks = 3;
    if (units.size() > mostThatOneDigitBreaks)
        std::erase_if(units, [&](Unit unit) { return !cursor || !unit.contains(*cursor); });
    return units;
}

} // namespace sudoku::ui
