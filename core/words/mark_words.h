#pragma once

#include "core/io/record.h"
#include "core/solver/marking.h"

#include <QCoreApplication>
#include <QStringList>

namespace sudoku {

/// What both programs say about an answer to a set puzzle.
class MarkWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::MarkWords)

public:
    static const char* keyword(Mark mark); ///< "altered", in every language
    static QString name(Mark mark);        ///< "Clues altered"

    /// One sentence on the whole answer.
    static QString summary(const Marking& marking, const Board& answer);
    /// Of an altered or a wrong cell: "the clue 5 was changed to 4". It does not give the solution away.
    static QString fault(Cell cell, const Board& answer, const SetPuzzle& puzzle);
    /// The cells that are worth telling of: the altered ones, then the wrong ones; none of another puzzle.
    static QList<Cell> faultyCells(const Marking& marking);
    /// The summary, and then a sentence for each faulty cell.
    static QStringList feedback(const Marking& marking, const Board& answer, const SetPuzzle& puzzle);

    /// Why the records of a file cannot be the set puzzle; empty if they are one board.
    static QString objectionTo(const QList<io::Record>& records);
    /// The same for the board.
    static QString objectionTo(const SetPuzzle& puzzle);
};

} // namespace sudoku
