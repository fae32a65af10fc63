#pragma once

#include "core/trial/diagnosis.h"

namespace sudoku {

/// Returns the pattern that predicts exactly which good boards were refused, if there is one.
std::optional<Pattern> patternOfAlarms(const std::vector<TrialAnswer>& answers);

} // namespace sudoku
