#pragma once

#include "core/io/records/field_picker.h"
#include "core/io/text/line.h"

namespace sudoku::io {

/// Lines that are one record each, with or without a header: cuts them into fields for the picker.
class Table
{
public:
    /// The shape of the last record, if it gave the board in its first field and nothing else.
    struct PlainRecord {
        std::size_t boards = 0; ///< how many the line has; 0 if it was no such record
        QChar separator;
    };

    Table(Output& output, FieldPicker& picker);

    /// Whether a line without a board has the columns of the records before it, and so is a broken one.
    bool claims(const Line& line) const;
    void add(const Line& line);

    /// Any other text, which is the header if the records after it have as many fields.
    void offerHeader(const Line& line);

    /// Under a header that gives each cell a column of its own: the line's board.
    std::optional<Record> boardInColumns(const Line& line) const;

    bool hasCellColumns() const { return m_cellTableWidth > 0; }
    /// Whether claims() could hold for some line.
    bool hasColumns() const;
    const PlainRecord& lastPlainRecord() const { return m_plain; }

private:
    std::vector<Member> membersOf(const Line& line) const;
    bool isHeader(std::size_t columns) const;
    void nameMembers(std::vector<Member>& members);

    Output& m_output;
    FieldPicker& m_picker;
    QString m_header;
    bool m_headerIsNew = false;
    QStringList m_names;
    QChar m_separator = u' ';
    std::size_t m_columns = 0;
    PlainRecord m_plain;
    // With a column for each cell:
    qsizetype m_firstCellColumn = 0;
    qsizetype m_cellTableWidth = 0;
};

} // namespace sudoku::io
