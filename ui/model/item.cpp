#include "ui/model/item.h"

#include "core/solver/slips.h"
#include "core/solver/solver.h"
#include "core/words/read_words.h"

namespace sudoku::ui {

bool Item::hasWarning() const
{
    return state.hasDoubt() || (origin && !io::warningsOfKind(origin->warnings, io::Kind::Remark).isEmpty());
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

QList<io::Diagnostic> Item::warnings() const
{
    const QList<io::Doubt> doubts = io::doubtsOf(state);
    QList<io::Diagnostic> standing = origin ? origin->warnings : QList<io::Diagnostic>();
    standing.removeIf([&](const io::Diagnostic& warning) {
        return warning.cause == io::Cause::Doubtful
               || (warning.kind() == io::Kind::CellDoubt && doubts.isEmpty())
               || (warning.kind() == io::Kind::BoardDoubt && !state.isAllDoubtful);
    });
    if (state.isAllDoubtful && io::warningsOfKind(standing, io::Kind::BoardDoubt).isEmpty())
        standing.append({io::Cause::AllDoubtful});
    if (!doubts.isEmpty())
        standing << io::warningOf(doubts);
    return standing;
}

QString Item::ownTitle() const
{
    return origin && origin->isNamedByFile && title == origin->name ? origin->title : title;
}

io::Record Item::toRecord() const
{
    return {.board = state.board,
            .error = isUnreadable() ? origin->error : std::nullopt,
            .warnings = warnings(),
            .clues = state.clues,
            .doubts = io::doubtsOf(state)};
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
    const io::Record place{.title = origin->title,
                           .error = origin->error,
                           .part = origin->part,
                           .hasTitleLine = origin->hasTitleLine,
                           .member = origin->member};
    HandIn handIn = HandIn::of(origin->path, place, origin->isNamedByFile ? 0 : origin->number);
    handIn.batch = origin->batch;
    return handIn;
}

CellSet Item::corrections() const
{
    return origin && !origin->path.isEmpty() && !isUnreadable()
               ? differences(origin->state.board, state.board)
               : CellSet();
}

Item Item::filledWith(const Item& content) const
{
    Item item{content.state, title, content.picture, content.origin};
    if (origin) {
        const auto changed = std::make_shared<Origin>(*origin);
        changed->warnings = content.warnings();
        item.origin = changed;
    }
    return item;
}

} // namespace sudoku::ui
