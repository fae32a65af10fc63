#include "core/homework/assignment_file.h"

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
               return other.puzzle() != board && isPartOf(other.puzzle(), board);
           });
}

} // namespace

AssignmentFile AssignmentFile::of(QList<io::Record> records)
{
    if (records.size() > mostRecords)
        return {.objection = tr("It holds more than %L1 boards").arg(mostRecords)};
    if (!std::ranges::all_of(records, holdsNothing))
        records.removeIf(holdsNothing);

    AssignmentFile file;
    for (const io::Record& record : std::as_const(records)) {
        if (record.error)
            return {.objection = ReadWords::placeAndCause(*record.error)};
        const Board puzzle = record.puzzle();
        if (isKey(puzzle, records) || std::ranges::count(file.puzzles, puzzle, &SetPuzzle::clues) > 0)
            continue;
        if (record.hasDoubt())
            return {.objection = tr("Puzzle %1 is in doubt: open its file, settle the doubts, and save it")
                                     .arg(file.puzzles.size() + 1)};
        file.puzzles.emplace_back(puzzle);
        file.warnings += record.warnings;
    }
    const auto unsolvable = std::ranges::find(file.puzzles, SolutionCount::None,
                                              [](const SetPuzzle& puzzle) { return puzzle.solutions.count; });
    if (unsolvable != file.puzzles.end())
        file.objection = file.puzzles.size() == 1
                             ? tr("The puzzle has no solution, so no answer could be right")
                             : tr("Puzzle %1 has no solution, so no answer to it could be right")
                                   .arg(unsolvable - file.puzzles.begin() + 1);
    return file;
}

} // namespace sudoku
