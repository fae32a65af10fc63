#pragma once

#include "core/solver/hint.h"

#include <QCoreApplication>

namespace sudoku {

/// What the window says of a hint, in its three stages.
class HintWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::HintWords)

public:
    /// The unit to look at first.
    static Unit placeToLook(const Hint& hint);
    static QString whereToLook(const Hint& hint);
    /// Explains one deduction of a forced hint.
    static QString reason(const Deduction& deduction);
    /// States the digit of a hint that is not forced.
    static QString revelation(const Hint& hint);
    static QString filled(const Hint& hint);
};

} // namespace sudoku
