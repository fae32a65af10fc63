#pragma once

#include "core/io/record.h"

#include <functional>

namespace sudoku::ui {

/// What was found in a paste or a drop.
struct Pasted {
    io::Record record; ///< the first
    bool holdsMore = false;

    /// A table in `html` comes first: the text of a web page's table has often lost its empty cells.
    static Pasted read(const QString& text, const QString& html, const std::function<bool()>& cancelled);
};

} // namespace sudoku::ui
