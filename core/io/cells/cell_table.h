#pragma once

#include "core/io/cells/field.h"

#include <compare>

namespace sudoku::io {

/// Lines of a text that cannot be a row: empty ones and rules.
struct Gap {
    int lines = 0;
    bool hasEmptyLine = false;

    explicit operator bool() const { return lines > 0; }
    Gap operator+(Gap other) const { return {lines + other.lines, hasEmptyLine || other.hasEmptyLine}; }
    auto operator<=>(const Gap&) const = default;
};

/// A line of a text, a list in brackets, or a row of a sheet.
struct Row {
    qint64 line = 0;
    Fields fields;
    Gap gap;               ///< the gap before this row
    bool separated = true; ///< its cells have something between them
    bool framed = false;   ///< has a bar at each end, so its outer fields may not be cells
    bool ruledOff = false; ///< has the rule of a Markdown table under it
    bool isCount = false; ///< one or two numbers: a count or a size where a grid may start, else a broken row
    QString title;        ///< the title that stood before this row in a text
    qint64 ordinal = 0;   ///< counts the rows of a run, since many may stand on one line

    qsizetype width() const { return std::ssize(fields); }
    /// The number of values, for messages.
    qsizetype length() const { return width() - countOf(fields, Field::Space); }
    qsizetype filledCount() const { return length() - countOf(fields, Field::Empty); }

    /// Returns an empty field if `column` is past the end of the row.
    const Field& at(qsizetype column) const
    {
        static const Field none;
        return column < width() ? fields[column] : none;
    }
};

/// The common form of texts, workbooks and web pages, which the block finder searches.
struct CellTable {
    enum Kind : std::uint8_t {
        Text,    ///< the rows of a board must be equally long
        WebPage, ///< a row may stop short, and the table ends where it says
        Sheet,   ///< a row may stop short, and nothing tells where the empty cells end
    };

    Kind kind = Text;
    std::vector<Row> rows;
};

/// The half-open range of some rows or columns.
struct Range {
    qsizetype begin = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - begin; }
};

struct Region {
    Range rows;
    Range columns;
};

} // namespace sudoku::io
