#include "core/words/board_words.h"

namespace sudoku {

QString BoardWords::unsure()
{
    return tr("Unsure");
}

QString BoardWords::doubts(const BoardState& state)
{
    const int count = state.doubtCount();
    if (state.isAllDoubtful)
        return tr("the whole board is doubtful");
    if (count == 0)
        return {};
    return count == 1 ? tr("1 doubtful cell") : tr("%n doubtful cells", nullptr, count);
}

QString BoardWords::cell(Cell cell, int first)
{
    return tr("row %1, column %2").arg(cell.row() + first).arg(cell.column() + first);
}

QString BoardWords::capitalisedCell(Cell cell, int first)
{
    return capitalised(BoardWords::cell(cell, first));
}

QString BoardWords::unit(Unit unit, int first)
{
    const std::array names{tr("row %1"), tr("column %1"), tr("box %1")};
    return names[static_cast<std::size_t>(unit.kind)].arg(unit.index + first);
}

QString BoardWords::conflictHeadline(const Conflict& conflict, int first)
{
    //: %1 is a unit, such as "column 9"; %2 is a digit
    const std::array sentences{tr("%1 has two %2s"),   tr("%1 has three %2s"), tr("%1 has four %2s"),
                               tr("%1 has five %2s"),  tr("%1 has six %2s"),   tr("%1 has seven %2s"),
                               tr("%1 has eight %2s"), tr("%1 has nine %2s")};
    return capitalised(
        sentences[conflict.cells.size() - 2].arg(unit(conflict.unit, first)).arg(conflict.digit.value()));
}

QString BoardWords::conflictPlaces(const Conflict& conflict)
{
    QStringList places;
    for (const Cell at : conflict.cells) {
        if (conflict.unit.kind == UnitKind::Box)
            places << tr("row %1 column %2").arg(at.row() + 1).arg(at.column() + 1);
        else
            places << QString::number((conflict.unit.kind == UnitKind::Row ? at.column() : at.row()) + 1);
    }
    const std::array phrases{tr("in columns %1"), tr("in rows %1"), tr("at %1")};
    return phrases[static_cast<std::size_t>(conflict.unit.kind)].arg(list(places));
}

QString BoardWords::conflict(const Conflict& conflict)
{
    return conflictHeadline(conflict) + ", " + conflictPlaces(conflict);
}

QString BoardWords::groupHeadline(const DuplicateGroup& group)
{
    if (!group.shared)
        return conflictHeadline(group.conflicts[0]);
    //: %1 is a digit; %2 is a cell, such as "row 1, column 3"
    return capitalised(
        tr("The %1 at %2 repeats").arg(group.conflicts[0].digit.value()).arg(cell(*group.shared)));
}

QString BoardWords::groupPlaces(const DuplicateGroup& group)
{
    if (!group.shared)
        return conflictPlaces(group.conflicts[0]);
    QStringList units;
    for (const Conflict& each : group.conflicts)
        units << unit(each.unit);
    //: %1 is a list of units, such as "row 1 and box 1"
    return tr("in %1").arg(list(units));
}

QString BoardWords::verdict(Verdict verdict, int conflictCount)
{
    if (verdict == Verdict::Conflict)
        return conflictCount == 1 ? tr("1 duplicate") : tr("%n duplicates", nullptr, conflictCount);
    return verdict == Verdict::Solved ? tr("Solved") : tr("No duplicates");
}

QString BoardWords::verdict(const BoardState& state)
{
    return state.isUnsure()
               ? unsure()
               : verdict(verdictOf(state.board), static_cast<int>(findConflicts(state.board).size()));
}

const char* BoardWords::keyword(const BoardState& state)
{
    constexpr std::array words{"conflict", "incomplete", "solved"};
    return state.isUnsure() ? "unsure" : words[static_cast<std::size_t>(verdictOf(state.board))];
}

QString BoardWords::filled(int count)
{
    return tr("%1 of 81 cells filled").arg(count);
}

QStringList BoardWords::digits(DigitSet digits)
{
    QStringList numbers;
    for (const Digit digit : allDigits) {
        if (digits.contains(digit))
            numbers << QString::number(digit.value());
    }
    return numbers;
}

QString BoardWords::list(const QStringList& items)
{
    if (items.size() < 2)
        return items.value(0);
    return tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

QString BoardWords::capitalised(QString text)
{
    if (!text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

} // namespace sudoku
