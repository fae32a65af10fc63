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
    io::Record record; ///< the first
    Item first;        ///< its board, with a title, locks and notes if the text has them
    bool holdsMore = false;
    Items all; ///< if it holds more, but no more than a document can
    bool isPicture = false;

    /// A table comes before the text, which has often lost its empty cells; and the text before the image,
    /// which a spreadsheet offers too.
    static Pasted read(const Offered& offered, const std::function<bool()>& cancelled);
};

} // namespace sudoku::ui
