#pragma once

#include "app/try/options.h"
#include "app/try/runner.h"

namespace sudoku::trial {

/// A score is a measurement: a program gets one only if it read the board, and answered in words whose
/// meaning is certain.
class Fairness
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::Fairness)

public:
    /// Says why these runs give no score, and what would help. Empty if they give one. `hasPattern` says that
    /// a known kind of bug explains the wrong answers.
    static QString objectionTo(const std::vector<Run>& runs, const Protocol& protocol, const Options& options,
                               bool hasPattern);
    static bool readsNothing(const std::vector<Run>& runs);
};

} // namespace sudoku::trial
