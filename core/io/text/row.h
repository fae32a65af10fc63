#pragma once

#include "core/io/cells/field.h"

#include <QList>

namespace sudoku::io {

/// A line, or a list in brackets, that holds cell values.
struct Row {
    enum Kind : std::uint8_t {
        Cells,
        Blank, ///< only separators, dashes or spaces: an empty row or padding, as the grid needs
        Count, ///< one or two numbers: a count or a size where a grid may start, else a broken row
    };

    Kind kind = Cells;
    qint64 line = 0;
    Fields fields;
    bool separated = true;
    bool framed =
        false; ///< has a bar at each end, so its first and last fields may be the outside of a table

    /// Of a blank row: the dash or space that it is made of, or 0 if it has only separators.
    char filler() const { return std::ranges::max(fields, {}, &Field::symbol).symbol; }

    /// The number of values, for messages.
    qsizetype length() const { return std::ssize(fields) - countOf(fields, Field::Space); }

    /// If the row is 1 to 9 or 0 to 8, perhaps within margins: the index of the first of those fields.
    std::optional<qsizetype> headerOffset() const;
};

/// Cuts a normalised line into fields, by the separator that fits it best.
Row splitRow(QStringView line, qint64 number);

/// Cuts `text` at each `separator` that is not within a quoted field. With a space, runs count as one.
QList<QStringView> splitAt(QStringView text, QChar separator);

} // namespace sudoku::io
