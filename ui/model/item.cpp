#include "ui/model/item.h"

#include "core/solver/slips.h"
#include "core/solver/solver.h"
#include "core/words/read_words.h"

namespace sudoku::ui {

bool Item::hasWarning() const
{
    return state.hasDoubt()
           || (origin && !io::warningsOfKind(origin->record.warnings, io::Kind::Remark).isEmpty());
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
           && state.notes == other.state.notes && state.doubts == other.state.doubts
           && state.isAllDoubtful == other.state.isAllDoubtful && title == other.title;
}

io::Record Item::record() const
{
    io::Record record = origin ? origin->record : io::Record();
    record.board = state.board;
    if (!origin || !origin->isNamedByFile || title != origin->name)
        record.title = title;
    if (!isUnreadable())
        record.error.reset();

    // The reason for a doubt goes when the doubt is settled.
    record.doubts = io::doubtsOf(state);
    record.warnings.removeIf([&](const io::Diagnostic& warning) {
        return warning.cause == io::Cause::Doubtful
               || (warning.kind() == io::Kind::CellDoubt && record.doubts.isEmpty())
               || (warning.kind() == io::Kind::BoardDoubt && !state.isAllDoubtful);
    });
    if (state.isAllDoubtful && !record.isAllDoubtful())
        record.warnings.append({io::Cause::AllDoubtful});
    if (!record.doubts.isEmpty())
        record.warnings << io::warningOf(record.doubts);
    return record;
}

std::optional<Board> Item::puzzle() const
{
    const bool isUnsure = state.hasDoubt() && (state.isUnsure() || state.hasLocks());
    return isUnreadable() || isUnsure ? std::nullopt : std::optional(state.puzzle());
}

HandIn Item::handIn(qsizetype index) const
{
    if (!origin || origin->path.isEmpty() || title != origin->name)
        return {.title = title.isEmpty() ? ReadWords::untitled(index + 1) : title};
    HandIn handIn = HandIn::of(origin->path, origin->record, origin->isNamedByFile ? 0 : origin->number);
    handIn.batch = origin->batch;
    return handIn;
}

CellSet Item::corrections() const
{
    return origin && !origin->path.isEmpty() && !isUnreadable()
               ? differences(origin->record.board, state.board)
               : CellSet();
}

Item Item::filledWith(const Item& content) const
{
    Item item{content.state, title, content.picture, content.origin};
    if (origin) {
        const auto changed = std::make_shared<Origin>(*origin);
        changed->record.warnings = content.record().warnings;
        item.origin = changed;
    }
    return item;
}

} // namespace sudoku::ui
