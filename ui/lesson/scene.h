#pragma once

#include "ui/grid/highlights.h"
#include "ui/lesson/lesson.h"

class QWidget;

namespace sudoku::ui {

// What a lesson shows in its present state.

QString sentenceOf(const Lesson& lesson);

Highlights spotlightOf(const Lesson& lesson);

/// The code that a lesson shows.
struct Code {
    Listing listing;
    QList<int> marked;     ///< indices of the listing's lines, in ascending order
    QStringList variables; ///< after the step, by the names that the code gives them
};

Code codeOf(const Lesson& lesson);

/// Returns the size of code and figures in `widget`, in pixels. While presenting, that is the least that is
/// legible from the back of a room.
int textSizeIn(const Lesson& lesson, const QWidget& widget);

} // namespace sudoku::ui
