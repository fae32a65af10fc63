#pragma once

#include "app/try/sandbox.h"
#include "app/try/source.h"

#include <QDir>

namespace sudoku::trial {

struct Build {
    enum Result : std::uint8_t { Built, Failed, NotTried };

    Result result = Built;
    Command command; ///< runs the program
    QString message; ///< the compiler's first error, or why the compiler was not run
};

/// Builds the program that starts in `entry`, with those of `sources` that it may need. They are copies in
/// `folder`, which this may change. With `hasDriver`, its isValidSudoku is called as on LeetCode.
Build build(const QDir& folder, Source entry, const QList<Source>& sources, bool hasDriver, bool isSandboxed);

} // namespace sudoku::trial
