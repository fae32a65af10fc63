#include "core/trial/diagnosis.h"

#include "core/solver/solver.h"

#include <algorithm>
#include <cstdlib>

namespace sudoku {

namespace {

/// Whether some digit stands in two cells that pass `test`.
template <typename Test>
bool hasTwins(const TrialBoard& board, Test test)
{
    return std::ranges::any_of(allCells, [&](Cell a) {
        return board.at(a) != 0 && std::ranges::any_of(allCells, [&](Cell b) {
                   return a < b && board.at(a) == board.at(b) && test(a, b);
               });
    });
}

bool raisesAlarm(const Pattern& pattern, const TrialBoard& board)
{
    switch (pattern.kind) {
    case Pattern::EmptyIsDuplicate:
        return std::ranges::any_of(allUnits, [&](Unit unit) {
            return std::ranges::count(unit.cells(), 0, [&](Cell cell) { return board.at(cell); }) > 1;
        });
    case Pattern::NeedsFull:
        return board.filledCount() < cellCount;
    case Pattern::NeverClears:
        return hasTwins(board, [](Cell, Cell) { return true; });
    case Pattern::NeedsSolution:
        return solve(*board.board()).count == SolutionCount::None;
    case Pattern::ChecksDiagonals:
        return hasTwins(board, [](Cell a, Cell b) {
            return (a.row() == a.column() && b.row() == b.column())
                   || (a.row() + a.column() == 8 && b.row() + b.column() == 8);
        });
    case Pattern::MixesBoxes:
        return hasTwins(board, [](Cell a, Cell b) {
            return a.row() / 3 + a.column() / 3 == b.row() / 3 + b.column() / 3;
        });
    case Pattern::SlidesBoxes:
        return hasTwins(board, [](Cell a, Cell b) {
            return std::abs(a.row() - b.row()) < 3 && std::abs(a.column() - b.column()) < 3;
        });
    case Pattern::RejectsDigit:
        return std::ranges::count(board.numbers, pattern.number) > 0;
    default:
        return board.filledCount() == 0;
    }
}

} // namespace

std::optional<Pattern> patternOfAlarms(const std::vector<TrialAnswer>& answers)
{
    std::vector<Pattern> patterns{{Pattern::EmptyIsDuplicate}, {Pattern::NeedsFull},
                                  {Pattern::NeverClears},      {Pattern::NeedsSolution},
                                  {Pattern::ChecksDiagonals},  {Pattern::MixesBoxes},
                                  {Pattern::SlidesBoxes},      {Pattern::RejectsEmptyBoard}};
    for (const Digit digit : allDigits)
        patterns.push_back({Pattern::RejectsDigit, {}, digit.value()});
    // A pattern means something only if some good boards were refused and some were accepted.
    for (const bool given : {false, true}) {
        if (std::ranges::none_of(answers, [&](const TrialAnswer& answer) {
                return answer.board.answer && answer.given == given;
            }))
            return std::nullopt;
    }
    const auto found = std::ranges::find_if(patterns, [&](const Pattern& pattern) {
        return std::ranges::all_of(answers, [&](const TrialAnswer& answer) {
            return !answer.board.answer || answer.given != raisesAlarm(pattern, answer.board);
        });
    });
    return found == patterns.end() ? std::nullopt : std::optional(*found);
}

} // namespace sudoku
