#pragma once

#include "core/io/sheets/html_tree.h"

#include <QHash>

namespace sudoku::io {

/// What the styles of a page do to an element.
struct Look {
    bool isRemoved = false;   ///< it takes itself off the page, with all that it holds
    bool hidesText = false;   ///< its own text is invisible, or of the colour behind it
    bool isUnsure = false;    ///< a rule that is not followed may hide or show its own text
    bool mayAddDigit = false; ///< a rule writes before or after it
};

using Looks = QHash<const xmlNode*, Look>;

/// Returns the look of every element, or nothing if the page has too many rules for its size.
std::optional<Looks> looksOf(const xmlDoc& page);

} // namespace sudoku::io
