#include "ui/model/item.h"

#include "core/solver/solver.h"

namespace sudoku::ui {

bool Item::hasWarning() const
{
    return (origin && !io::apartFromDoubts(origin->record.warnings).isEmpty()) || state.doubtCount() > 0;
}

std::optional<Board> Item::printedClues() const
{
    if (!picture.printed)
        return std::nullopt;
    const Board clues = picture.printedPartOf(state.board);
    return solve(clues).count == SolutionCount::Unique ? std::optional(clues) : std::nullopt;
}

bool Item::savesAs(const Item& other) const
{
    return state.board == other.state.board && state.clues == other.state.clues
           && state.notes == other.state.notes && state.doubts == other.state.doubts && title == other.title;
}

io::Record Item::record() const
{
    io::Record record = origin ? origin->record : io::Record();
    record.board = state.board;
    if (!origin || !origin->isNamedByFile || title != origin->name)
        record.title = title;
    if (!isUnreadable())
        record.error.reset();

    record.doubts.clear();
    record.warnings = io::apartFromDoubts(record.warnings);
    for (const Cell cell : allCells) {
        if (const auto doubt = state.doubts[cell.index()])
            record.doubts.append({cell, doubt->secondReading});
    }
    if (!record.doubts.isEmpty())
        record.warnings << io::warningOf(record.doubts);
    return record;
}

} // namespace sudoku::ui
