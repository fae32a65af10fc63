#pragma once

#include "core/trial/diagnosis.h"

namespace sudoku {

/// The pattern that refuses exactly those of the sound boards that were refused, if there is one.
std::optional<Pattern> patternOfAlarms(const std::vector<TrialAnswer>& answers);

} // namespace sudoku
