#pragma once

#include "core/io/record.h"
#include "core/io/text/cursor.h"

namespace sudoku::io {

/// The layout of a text with a board on each line, alone or in a table. Beside the board there may be its
/// solution, and short plain fields such as an id or a rating.
class TableLayout
{
public:
    /// Takes the header, if there is one, and looks at the first record. Returns nothing unless they plainly
    /// fix the field of the board, and that is the `wanted` name or number, if there is one.
    static std::optional<TableLayout> at(Cursor& cursor, const QString& wanted);

    /// Takes a line into `record`, of which it sets only the board and the title. Returns false if the line
    /// has another layout.
    bool take(Cursor& cursor, Record& record) const;

    /// Empty if there is none.
    const QString& header() const { return m_header; }

private:
    enum class Column { Board, Solution, Title, Other };

    bool takeFields(std::string_view line, Record& record) const;
    /// `fields` are those of the first record.
    bool chooseColumns(const QStringList& names, const QStringList& fields, const QString& wanted);

    QString m_header;
    char m_separator = ' ';
    std::vector<Column> m_columns;
};

} // namespace sudoku::io
