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
    /// Of a hint that is forced.
    static QString reason(const Deduction& deduction);
    /// Of one that is not.
    static QString revelation(const Hint& hint);
    static QString filled(const Hint& hint);
};

} // namespace sudoku
