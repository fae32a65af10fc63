#pragma once

#include "core/io/lines/one_line.h"

namespace sudoku::io {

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

/// Classifies lines, and handles what can span several: a quoted field of a table, and a block comment.
class LineJoiner
{
public:
    /// Returns the lines now complete. A line that starts with a quote is joined only if it `mayBeRecord`.
    std::vector<Line> add(const QString& text, qint64 number, bool mayBeRecord);
    std::vector<Line> finish();

    bool isIdle() const { return m_held.isEmpty() && !m_inComment; }

private:
    QStringList m_held; ///< the lines since a quote was opened
    qint64 m_firstHeld = 0;
    bool m_inComment = false;
};

} // namespace sudoku::io
