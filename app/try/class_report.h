#pragma once

#include "app/try/class_trial.h"

namespace sudoku::trial {

/// Returns a line for each pupil: as text, as a JSON object or as a row of a CSV, whichever the options ask
/// for.
QByteArray classReport(const QList<PupilResult>& results, const Options& options);

} // namespace sudoku::trial
