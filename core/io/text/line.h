#pragma once

#include "core/io/text/one_line.h"

namespace sudoku::io {

/// A line, and what it is by its own looks. What it means among its neighbours is the assembler's business.
struct Line {
    enum Kind : std::uint8_t {
        Empty,
        Comment,
        Rule,      ///< a horizontal line
        TableRule, ///< the |---|---| under the header of a Markdown table
        Section,   ///< [Name], as in an .sdk file
        Move,      ///< an entry in the move log of an .ss file
        Text,      ///< a title, or the header of a table
        GridRow,
        Boards,
    };

    Kind kind = Empty;
    qint64 number = 0;
    QString text;
    QString shape;            ///< the text normalised, and without a comment at its end
    Row row;                  ///< for GridRow
    std::vector<Span> boards; ///< for Boards
};

/// The third stage.
Line classify(const QString& text, qint64 number);

/// Whether the fields are a row, good or broken, and not a title.
bool isRow(const Row& row);

/// Whether the row has only separators, only dashes or only spaces.
bool isBlankRow(const Row& row);

} // namespace sudoku::io
