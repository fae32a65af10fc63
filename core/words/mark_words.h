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
    /// Describes an altered or wrong cell without giving the solution away: "the clue 5 was changed to 4".
    static QString fault(Cell cell, const Board& answer, const SetPuzzle& puzzle);
    /// Returns the altered cells, then the wrong ones; or none if the answer is to another puzzle.
    static QList<Cell> faultyCells(const Marking& marking);
    /// The summary, and then a sentence for each faulty cell.
    static QStringList feedback(const Marking& marking, const Board& answer, const SetPuzzle& puzzle);

    /// Says why a file's records cannot be the set puzzle. The text is empty if they are one board.
    static QString objectionTo(const QList<io::Record>& records);
    /// Says why the board cannot be the set puzzle. The text is empty if it has a solution.
    static QString objectionTo(const SetPuzzle& puzzle);
};

} // namespace sudoku
