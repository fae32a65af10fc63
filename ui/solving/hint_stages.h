#pragma once

#include "core/solver/hint.h"
#include "ui/grid/highlights.h"

#include <QList>

namespace sudoku::ui {

/// What one press of Hint shows.
struct HintStage {
    QString text;
    Highlights highlights;
};

/// Returns a stage for where to look, and one for each reason that the notes do not already show. After the
/// last, the caller fills the cell.
QList<HintStage> stagesOf(const Hint& hint, const BoardState& state);

} // namespace sudoku::ui
