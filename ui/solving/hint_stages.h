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

/// Where to look, and then each reason with its pattern drawn. After the last, the cell is filled.
QList<HintStage> stagesOf(const Hint& hint, const Board& board);

} // namespace sudoku::ui
