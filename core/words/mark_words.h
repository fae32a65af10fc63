#pragma once

#include "core/solver/marking.h"

#include <QCoreApplication>
#include <QStringList>

namespace sudoku {

/// What both programs say about an answer to a set puzzle.
class MarkWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::MarkWords)

public:
    /// "altered", in every language.
    static const char* keyword(Mark mark);
    static QString name(Mark mark); ///< "Clues altered"

    /// One sentence on the whole answer.
    static QString summary(const Marking& marking, const Board& answer);
    /// Describes an altered or wrong cell without giving the solution away: "the clue 5 was changed to 4".
    static QString fault(Cell cell, const Board& answer, const SetPuzzle& puzzle);
    /// Returns the altered cells, then the wrong ones; or none if the answer is to another puzzle.
    static QList<Cell> faultyCells(const Marking& marking);
    /// The summary, and then a sentence for each faulty cell.
    static QStringList feedback(const Marking& marking, const Board& answer, const Assignment& assignment);
};

} // namespace sudoku
