#include "app/try/pattern_words.h"

#include "core/words/board_words.h"

namespace sudoku::trial {

QStringList PatternWords::sentences(const std::vector<Pattern>& patterns)
{
    QStringList lines;
    for (const Pattern& pattern : patterns) {
        if (pattern.kind != Pattern::MissesUnit)
            lines << sentence(pattern);
    }
    QStringList missed;
    QStringList checked;
    for (const Unit unit : allUnits) {
        if (std::ranges::count(patterns, Pattern{Pattern::MissesUnit, unit}) > 0)
            missed << BoardWords::unit(unit);
        else if (std::ranges::count(patterns, Pattern{Pattern::MissesKind, {unit.kind}}) == 0)
            checked << BoardWords::unit(unit);
    }
    if (missed.size() > checked.size() && !checked.isEmpty())
        lines << tr("It finds duplicates only in %1.").arg(BoardWords::list(checked));
    else if (!missed.isEmpty())
        lines << tr("It misses every duplicate in %1.").arg(BoardWords::list(missed));
    return lines;
}

QString PatternWords::sentence(const Pattern& pattern)
{
    const auto kind = static_cast<std::size_t>(pattern.unit.kind);
    switch (pattern.kind) {
    case Pattern::AlwaysYes:
        return tr("It says yes to every board.");
    case Pattern::AlwaysNo:
        return tr("It says no to every board.");
    case Pattern::Inverted:
        return tr("It has yes and no the wrong way round.");
    case Pattern::MissesKind:
    case Pattern::MissesUnit:
        return std::array{tr("It misses every duplicate that only a row reveals."),
                          tr("It misses every duplicate that only a column reveals."),
                          tr("It misses every duplicate that only a box reveals.")}[kind];
    case Pattern::MissesSome:
        return std::array{tr("It misses some duplicates, and all of them are in rows."),
                          tr("It misses some duplicates, and all of them are in columns."),
                          tr("It misses some duplicates, and all of them are in boxes.")}[kind];
    case Pattern::OnlyFirstCell:
        return tr("It compares only the first cell of a row, column or box with the others.");
    case Pattern::OnlyThrice:
        return tr("It sees a duplicate only if the digit stands three times or more.");
    case Pattern::AnyKindWillDo:
        return tr("It says yes if the rows, the columns or the boxes are right, though all three must be.");
    case Pattern::SlidesBoxes:
        return tr("It takes any 3x3 square for a box.");
    case Pattern::IgnoresDigit:
        return tr("It ignores the digit %1.").arg(pattern.number);
    case Pattern::IgnoresCells:
        return tr("It ignores the cells of %1.").arg(BoardWords::unit(pattern.unit));
    case Pattern::IgnoresCell:
        return tr("It ignores the cell at %1.").arg(BoardWords::cell(pattern.cell));
    case Pattern::SkipsFirst:
        return std::array{tr("It skips the first cell of each row."),
                          tr("It skips the first cell of each column."),
                          tr("It skips the first cell of each box.")}[kind];
    case Pattern::SkipsLast:
        return std::array{tr("It skips the last cell of each row."),
                          tr("It skips the last cell of each column."),
                          tr("It skips the last cell of each box.")}[kind];
    case Pattern::OnlyNeighbours:
        return tr("It compares each cell only with the next one.");
    case Pattern::StopsAtEmpty:
        return tr("It stops at the first empty cell of a row, column or box.");
    case Pattern::OnlyTwice:
        return tr("It misses a digit that stands three times or more.");
    case Pattern::Sums:
        return tr("It seems to add up the digits: boards with duplicates pass if every sum is 45.");
    case Pattern::AcceptsNumber:
        return tr("It accepts the number %1, which is outside 1 to 9.").arg(pattern.number);
    case Pattern::EmptyIsDuplicate:
        return tr("It takes empty cells for duplicates.");
    case Pattern::NeedsFull:
        return tr("It says no to every board with an empty cell. If it asks \"solved?\", use --solved.");
    case Pattern::NeverClears:
        return tr(
            "It says no whenever a digit is on the board twice, even in different rows, columns and boxes.");
    case Pattern::NeedsSolution:
        return tr("It says no to a board that breaks no rule but cannot be completed.");
    case Pattern::ChecksDiagonals:
        return tr("It looks for duplicates on the diagonals too.");
    case Pattern::MixesBoxes:
        return tr("It mixes up different boxes, as row / 3 + column / 3 would.");
    case Pattern::RejectsDigit:
        return tr("It says no to every board that holds the digit %1.").arg(pattern.number);
    case Pattern::RejectsEmptyBoard:
        break;
    }
    return tr("It says no to the empty board.");
}

} // namespace sudoku::trial
