#pragma once

#include "app/try/runner.h"

namespace sudoku::trial {

/// A score is a measurement: a program gets one only if it read the board, and answered in words whose
/// meaning is certain.
class Fairness
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::Fairness)

public:
    /// Says why the trial gives no score, and what would help. Empty if it gives one. `hasPattern` says that
    /// a known kind of bug explains the wrong answers.
    static QString objectionTo(const Trial& trial, const Options& options, bool hasPattern);
};

} // namespace sudoku::trial
