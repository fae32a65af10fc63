#pragma once

#include "app/try/options.h"
#include "app/try/runner.h"

namespace sudoku::trial {

/// Finds the parts of the protocol that the options do not give, by running the validator on a few plain
/// boards. If nothing works better, the defaults stay.
Protocol detectProtocol(Runner& runner, const Options& options);

} // namespace sudoku::trial
