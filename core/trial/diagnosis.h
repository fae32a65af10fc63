#pragma once

#include "core/trial/trial_board.h"

#include <QStringList>

namespace sudoku {

/// Returns a sentence for each kind of bug that a validator's answers bear out. A bug is named only if every
/// board that it predicts to fail did fail, and if the named ones explain all the misses, or all the false
/// alarms.
QStringList diagnose(TrialQuestion question, const std::vector<TrialAnswer>& answers);

} // namespace sudoku
