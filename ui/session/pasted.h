#pragma once

#include "ui/model/item.h"

#include <QImage>

#include <functional>

namespace sudoku::ui {

/// What a clipboard or a drag holds. Any of it may be empty.
struct Offered {
    QString text;
    QString html;
    QImage image;
};

/// What was found in a paste or a drop.
struct Pasted {
    io::Record first;
    bool holdsMore = false;
    Items all; ///< all its boards, if it holds several and they fit in a document
    bool isPicture = false;
    bool hasCornersPlaced = false; ///< the user pointed the grid out

    /// Prefers a table to the text, which has often lost its empty cells, unless the text has more digits;
    /// and the text to the image, which a spreadsheet offers too.
    static Pasted read(const Offered& offered, const std::function<bool()>& cancelled);
};

} // namespace sudoku::ui
