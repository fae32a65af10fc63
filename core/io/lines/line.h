#pragma once

#include "core/io/cells/finding.h"
#include "core/io/lines/row.h"

namespace sudoku::io {

/// A stretch of a line that holds a whole board, or was evidently meant to.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;
    Finding finding;
};

/// This is more than three rows of values, so such a line is a broken board and not a broken row.
inline constexpr qsizetype shortestBoardLike = 28;

/// Finds the boards on a normalised line, from left to right: 81 characters, nine groups of nine, or 81
/// separated values, alone or among other things.
std::vector<Span> findBoards(QStringView line, qint64 number);

/// A line, classified by its own text alone. LineReader decides what it means among its neighbours.
struct Line {
    enum Kind : std::uint8_t {
        Empty,
        Comment,
        Title,     ///< "# title: ...", which names the next board
        Rule,      ///< a horizontal line
        TableRule, ///< the |---|---| under the header of a Markdown table
        Section,   ///< [Name], as in an .sdk file
        Move,      ///< an entry in the move log of an .ss file
        Text,      ///< a title, or the header of a table
        Count,     ///< one or two numbers: a count or a size where a grid may start, else a broken row
        GridRow,
        Boards,
    };

    Kind kind = Empty;
    qint64 number = 0;
    qint64 lastNumber = 0; ///< the last line of a record that runs over several
    QString text;
    QString shape;            ///< the text normalised, and without a comment at its end
    Row row;                  ///< for Text, Count and GridRow
    std::vector<Span> boards; ///< for Boards, and for a comment that may be a record

    bool isValues() const { return kind == GridRow || kind == Count; }
};

Line classify(const QString& text, qint64 number);

/// Whether the fields are a row, good or broken, and not a title.
bool isRow(const Row& row);

} // namespace sudoku::io
