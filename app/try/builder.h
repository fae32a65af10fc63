#pragma once

#include "app/try/sandbox.h"
#include "app/try/submission.h"

namespace sudoku::trial {

struct Build {
    enum Result : std::uint8_t { Built, Failed, NotTried };

    Result result = Built;
    Command command; ///< runs the program
    QString message; ///< the compiler's first error, or why the compiler was not run
};

/// Builds the program that starts in `entry`, with the pupil's other sources that it may need. This may
/// change the copies. With `hasDriver`, its isValidSudoku is called as on LeetCode.
Build build(const Submission& submission, Source entry, bool hasDriver, bool isSandboxed);

} // namespace sudoku::trial
