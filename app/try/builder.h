#pragma once

#include "app/try/confined_process.h"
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
/// `folder`, which this may change.
Build build(const QDir& folder, Source entry, const QList<Source>& sources);

} // namespace sudoku::trial
