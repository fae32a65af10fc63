#include "core/trial/bugs.h"

#include "core/solver/solver.h"
#include "core/words/board_words.h"

#include <algorithm>

namespace sudoku {

namespace {

/// Returns a test for boards on which some digit stands in two cells that pass `test`.
auto twinsWhere(bool (*test)(Cell, Cell))
{
    return [test](const TrialBoard& board) {
        return std::ranges::any_of(allCells, [&](Cell a) {
            return board.at(a) != 0 && std::ranges::any_of(allCells, [&](Cell b) {
                       return a < b && board.at(a) == board.at(b) && test(a, b);
                   });
        });
    };
}

} // namespace

std::vector<BlindSpot> Bugs::blindSpots()
{
    std::vector<BlindSpot> spots;
    const auto add = [&](const QString& sentence, auto overlooks) -> BlindSpot& {
        return spots.emplace_back(BlindSpot{sentence, overlooks});
    };
    const auto addForEachKind = [&](const QStringList& sentences, auto overlooks) {
        for (const UnitKind kind : {UnitKind::Row, UnitKind::Column, UnitKind::Box})
            add(sentences[static_cast<int>(kind)],
                [=](Repeat r) { return r.unit.kind == kind && overlooks(r); });
    };
    addForEachKind({tr("It misses every duplicate that only a row reveals."),
                    tr("It misses every duplicate that only a column reveals."),
                    tr("It misses every duplicate that only a box reveals.")},
                   [](Repeat) { return true; });
    addForEachKind({tr("It skips the last cell of each row."), tr("It skips the last cell of each column."),
                    tr("It skips the last cell of each box.")},
                   [](Repeat r) { return r.second == 8; });
    addForEachKind({tr("It skips the first cell of each row."), tr("It skips the first cell of each column."),
                    tr("It skips the first cell of each box.")},
                   [](Repeat r) { return r.first == 0; });
    for (const Unit unit : allUnits) {
        spots[static_cast<std::size_t>(unit.kind)].units.push_back(unit);
        add({}, [=](Repeat r) { return r.unit == unit; }).units = {unit};
        // A loop that starts late or stops early leaves out a line at the edge.
        if (unit.kind != UnitKind::Box && unit.index % 8 == 0)
            add(tr("It ignores the cells of %1.").arg(BoardWords::unit(unit)),
                [=](Repeat r) { return unit.contains(r.a()) || unit.contains(r.b()); });
    }
    for (int digit = 1; digit <= 9; ++digit)
        add(tr("It ignores the digit %1.").arg(digit), [=](Repeat r) { return r.number == digit; });
    for (const int number : {0, 10, -1})
        spots.push_back({.sentence = tr("It accepts the number %1, which is outside 1 to 9.").arg(number),
                         .accepted = number});
    add(tr("It compares each cell only with the next one."), [](Repeat r) { return r.second > r.first + 1; });
    add(tr("It compares only the first cell of a row, column or box with the others."),
        [](Repeat r) { return r.first > 0; });
    add(tr("It sees a duplicate only if the digit stands three times or more."),
        [](Repeat r) { return r.times == 2; });
    add(tr("It says yes if the rows, the columns or the boxes are right, though all three must be."),
        [](Repeat r) { return !r.everyKindIsBroken; });
    add(tr("It stops at the first empty cell of a row, column or box."),
        [](Repeat r) { return r.followsEmpty; });
    add(tr("It misses a digit that stands three times or more."), [](Repeat r) { return r.times > 2; });
    for (const Cell cell : allCells)
        spots.push_back({.sentence = tr("It ignores the cell at %1.").arg(BoardWords::cell(cell)),
                         .overlooks = [=](Repeat r) { return r.a() == cell || r.b() == cell; },
                         .isOneCell = true});
    return spots;
}

std::vector<FalseAlarm> Bugs::falseAlarms()
{
    std::vector<FalseAlarm> alarms;
    const auto add = [&](const QString& sentence, auto isRaisedBy) {
        alarms.push_back({sentence, isRaisedBy});
    };
    add(tr("It takes empty cells for duplicates."), [](const TrialBoard& board) {
        return std::ranges::any_of(
            allUnits, [&](Unit unit) { return std::ranges::count(board.numbersOf(unit), 0) > 1; });
    });
    add(tr("It says no to every board with an empty cell. If it asks \"solved?\", use --solved."),
        [](const TrialBoard& board) { return board.filledCount() < cellCount; });
    add(tr("It says no whenever a digit is on the board twice, even in different rows, columns and boxes."),
        twinsWhere([](Cell, Cell) { return true; }));
    add(tr("It says no to a board that breaks no rule but cannot be completed."),
        [](const TrialBoard& board) { return solve(*board.board()).count == SolutionCount::None; });
    add(tr("It looks for duplicates on the diagonals too."), twinsWhere([](Cell a, Cell b) {
            return (a.row() == a.column() && b.row() == b.column())
                   || (a.row() + a.column() == 8 && b.row() + b.column() == 8);
        }));
    add(tr("It mixes up different boxes, as row / 3 + column / 3 would."), twinsWhere([](Cell a, Cell b) {
            return a.row() / 3 + a.column() / 3 == b.row() / 3 + b.column() / 3;
        }));
    add(tr("It takes any 3x3 square for a box."), twinsWhere([](Cell a, Cell b) {
            return std::abs(a.row() - b.row()) < 3 && std::abs(a.column() - b.column()) < 3;
        }));
    add(tr("It says no to the empty board."),
        [](const TrialBoard& board) { return board.filledCount() == 0; });
    for (int digit = 1; digit <= 9; ++digit)
        add(tr("It says no to every board that holds the digit %1.").arg(digit),
            [=](const TrialBoard& board) { return std::ranges::count(board.numbers, digit) > 0; });
    return alarms;
}

} // namespace sudoku
