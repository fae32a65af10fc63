#include "core/words/mark_words.h"

#include "core/words/board_words.h"

namespace sudoku {

const char* MarkWords::keyword(Mark mark)
{
    constexpr std::array words{"unsure", "other", "altered", "wrong", "blank", "unfinished", "right"};
    return words[static_cast<std::size_t>(mark)];
}

QString MarkWords::name(Mark mark)
{
    return std::array{
        BoardWords::unsure(), tr("Another puzzle"), tr("Clues altered"), tr("Wrong"),
        tr("Blank"),          tr("Unfinished"),     tr("Right")}[static_cast<std::size_t>(mark)];
}

QString MarkWords::summary(const Marking& marking, const Board& answer)
{
    switch (marking.mark) {
    case Mark::Unsure:
        return tr("It gets its mark when its doubts are settled.");
    case Mark::Other:
        return tr("Fewer than half of the set clues are there.");
    case Mark::Altered:
        return tr("Clues changed or missing: %1.").arg(marking.altered.size());
    case Mark::Wrong:
        return marking.wrong.empty() ? tr("It has no duplicate, but it cannot be completed.")
                                     : tr("Wrong entries: %1.").arg(marking.wrong.size());
    case Mark::Blank:
        return tr("Nothing has been filled in.");
    case Mark::Unfinished:
        return tr("Right so far. Empty cells: %1.").arg(cellCount - answer.filledCount());
    case Mark::Right:
        break;
    }
    return tr("It solves the set puzzle.");
}

QString MarkWords::fault(Cell cell, const Board& answer, const SetPuzzle& puzzle)
{
    const std::optional<Digit> clue = puzzle.clues.at(cell);
    const int value = answer.values()[cell.index()];
    if (!clue)
        return tr("the %1 is wrong").arg(value);
    return value == 0 ? tr("the clue %1 is missing").arg(clue->value())
                      : tr("the clue %1 was changed to %2").arg(clue->value()).arg(value);
}

QList<Cell> MarkWords::faultyCells(const Marking& marking)
{
    QList<Cell> cells;
    for (const CellSet& kind : {marking.altered, marking.wrong}) {
        for (const Cell cell : allCells) {
            if (kind.contains(cell) && marking.mark != Mark::Other)
                cells << cell;
        }
    }
    return cells;
}

QStringList MarkWords::feedback(const Marking& marking, const Board& answer, const Assignment& assignment)
{
    const SetPuzzle& puzzle = assignment[marking.puzzle];
    QStringList sentences{summary(marking, answer)};
    for (const Cell cell : faultyCells(marking))
        sentences << BoardWords::capitalisedCell(cell) + ": " + fault(cell, answer, puzzle) + '.';
    return sentences;
}

} // namespace sudoku
