#pragma once

#include "core/methods/method.h"

#include <QCoreApplication>

namespace sudoku {

/// What both programs say about the classroom methods.
class MethodWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::MethodWords)

public:
    static QString name(Method method);
    static QString question(Method method); ///< "Valid?" or "Solved?"
    static QString idea(Method method);     ///< how it works, in a sentence
    static QString memory(Method method);   ///< "27 masks of 9 bits"

    /// Describes a step in one sentence, on one line. Rows, columns and boxes count from `first`.
    static QString step(Method method, const Board& board, const Step& step, int first = 1);
    static QString answer(Method method, bool answer);
    /// Says why a yes for this board is wrong.
    static QString mistake(const Board& board, int first = 1);

private:
    static QString taken(Method method, const Board& board, const Step& step, int first);
    static QString checked(Method method, const Step& step, int first);
};

} // namespace sudoku
