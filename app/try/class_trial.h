#pragma once

#include "app/try/options.h"

namespace sudoku::trial {

class ClassTrial
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::ClassTrial)

public:
    /// Builds and tries each pupil's program in a temporary folder, several at a time. It prints a line for
    /// each pupil: as text, CSV or JSON.
    static ExitStatus run(const Options& options, Console& console);
};

} // namespace sudoku::trial
