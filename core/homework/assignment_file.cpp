#include "core/homework/assignment_file.h"

#include "core/rules/verdict.h"
#include "core/words/read_words.h"

#include <algorithm>

namespace sudoku {

namespace {

bool holdsNothing(const io::Record& record)
{
    return record.error ? record.error->cause == io::Cause::NoGrid : record.board == Board();
}

bool isKey(const Board& board, const QList<io::Record>& records)
{
    return board.filledCount() == cellCount && std::ranges::any_of(records, [&](const io::Record& other) {
               return other.puzzle() != board && other.puzzle() != Board() && isPartOf(other.puzzle(), board);
           });
}

/// Says why no answer can be marked against the record's puzzle, which is called `name`.
QString objectionTo(const io::Record& record, const QString& name)
{
    const Board& puzzle = record.puzzle();
    if (record.hasDoubt())
        return AssignmentFile::tr("%1 is in doubt: open its file, settle the doubts, and save it").arg(name);
    if (puzzle == Board())
        return AssignmentFile::tr("%1 is empty, so any solved board would be right").arg(name);
    if (verdictOf(puzzle) == Verdict::Conflict)
        return AssignmentFile::
            tr("%1 has a duplicate. Only puzzles to solve can be marked, and not the exercises “Find the duplicates” and “Valid or not?”")
                .arg(name);
    if (puzzle.filledCount() == cellCount)
        return AssignmentFile::tr(
                   "%1 is full, like an answer key: choose the file with the puzzles as they were set")
            .arg(name);
    return solve(puzzle).count == SolutionCount::None
               ? AssignmentFile::tr("%1 has no solution, so no answer to it could be right").arg(name)
               : QString();
}

} // namespace

AssignmentFile AssignmentFile::of(QList<io::Record> records, const QString& path)
{
    if (records.size() > mostRecords)
        return {.objection = tr("It holds more than %L1 boards").arg(mostRecords)};
    if (!std::ranges::all_of(records, holdsNothing))
        records.removeIf(holdsNothing);

    AssignmentFile file{.path = path};
    for (const io::Record& record : std::as_const(records)) {
        if (record.error)
            return {.objection = ReadWords::placeAndCause(*record.error)};
        const Board puzzle = record.puzzle();
        if (isKey(puzzle, records) || std::ranges::count(file.puzzles, puzzle, &SetPuzzle::clues) > 0)
            continue;
        const QString name =
            records.size() == 1 ? tr("The puzzle") : tr("Puzzle %1").arg(file.puzzles.size() + 1);
        if (const QString objection = objectionTo(record, name); !objection.isEmpty())
            return {.objection = objection};
        file.puzzles.emplace_back(puzzle);
        file.warnings += record.warnings;
    }
    return file;
}

} // namespace sudoku
