#include "ui/grid/highlights.h"

#include <algorithm>
#include <tuple>

namespace sudoku::ui {

bool looksDifferent(Cell cell, const Highlights& before, const Highlights& after)
{
    const auto look = [&](const Highlights& highlights) {
        int outlines = 0;
        for (const Unit unit : unitsOf(cell))
            outlines = 4 * outlines + 2 * std::ranges::count(highlights.broken, unit)
                       + std::ranges::count(highlights.outlined, unit);
        return std::tuple(highlights.tints[cell.index()], highlights.ringed.contains(cell),
                          highlights.cursor == cell, highlights.pointer == cell, outlines,
                          highlights.blamed.contains(cell), highlights.litNotes[cell.index()],
                          highlights.struckNotes[cell.index()],
                          highlights.captions.contains(cell) ? highlights.captions.at(cell) : QString());
    };
    return look(before) != look(after);
}

Highlights cursorHighlights(const BoardState& state, Cell cursor)
{
    const std::optional<Digit> digit = state.board.at(cursor);
    Highlights highlights{.cursor = cursor};
    for (const Cell cell : allCells) {
        Tint& tint = highlights.tints[cell.index()];
        if (cell == cursor)
            tint = Tint::Cursor;
        else if (digit && state.board.at(cell) == digit)
            tint = Tint::Twin;
        else if (cell.sees(cursor))
            tint = Tint::Peer;
        if (digit)
            highlights.litNotes[cell.index()] = state.at(cell).notes & DigitSet::of(*digit);
    }
    return highlights;
}

void tintSelection(Highlights& highlights, const CellSet& selected)
{
    for (const Cell cell : allCells)
        highlights.tints[cell.index()] = selected.contains(cell) ? Tint::Cursor : Tint::None;
}

void frameDuplicates(Highlights& highlights, const std::vector<DuplicateGroup>& groups)
{
    std::vector<Conflict> lone;
    for (const DuplicateGroup& group : groups) {
        if (group.shared)
            highlights.blamed.insert(*group.shared);
        else
            lone.push_back(group.conflicts[0]);
    }
    highlights.broken = unitsToOutline(lone, highlights.cursor);
}

std::vector<Unit> unitsToOutline(const std::vector<Conflict>& conflicts, std::optional<Cell> cursor)
{
    std::vector<Unit> units;
    for (const Conflict& conflict : conflicts) {
        if (units.empty() || units.back() != conflict.unit)
            units.push_back(conflict.unit);
    }
    constexpr std::size_t mostOutlined = 3;
    if (units.size() > mostOutlined)
        std::erase_if(units, [&](Unit unit) { return !cursor || !unit.contains(*cursor); });
    return units;
}

} // namespace sudoku::ui
