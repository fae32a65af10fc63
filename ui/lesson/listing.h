#pragma once

#include "ui/lesson/lesson.h"

#include <QStringList>

namespace sudoku::ui {

/// A method as C-like code, at one position of its lesson. Code counts from 0 and is not translated.
struct Listing {
    QStringList lines;
    int current = -1;   ///< the line that is being carried out
    QStringList values; ///< always two lines: the indices, and the box number worked out

    static Listing of(const Lesson& lesson);
};

} // namespace sudoku::ui
