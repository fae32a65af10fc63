#pragma once

#include "core/io/lines/line.h"
#include "core/io/lines/record_list.h"

namespace sudoku::io {

/// Lines that are one record each, with or without a header: cuts them into fields for a RecordList.
class RecordTable
{
public:
    /// A line of boards and nothing else, of which the first is taken.
    struct PlainRecord {
        std::size_t boards = 0; ///< how many the line has; 0 if the last line was no such record
        QChar separator;
    };

    RecordTable(QString wanted, bool interactive);

    /// Whether a line without a board has the columns of the records before it, and so is a broken one.
    bool claims(const Line& line) const;
    /// `title` stood before the line.
    [[nodiscard]] Findings add(const Line& line, const QString& title);
    /// Before anything from elsewhere, so that the order is kept.
    [[nodiscard]] Findings flush() { return m_records.flush(); }

    /// A line that is no record so far. It may turn out to be the header, or a broken first record.
    void offer(const Line& line);
    /// The first of the offered lines that `line` shows to be part of its table; else the line's own number.
    qint64 startOfTableOf(const Line& line) const;

    /// Under a header that gives each cell a column of its own: the line's board.
    std::optional<Finding> boardInColumns(const Line& line) const;

    bool isFlushed() const { return m_records.isFlushed(); }
    bool hasRecord() const { return m_hasRecord; }
    bool hasCellColumns() const { return m_cellTableWidth > 0; }
    /// Whether claims() could hold for some line.
    bool hasColumns() const;
    PlainRecord lastPlainRecord() const
    {
        return m_records.takesFirstField() && m_offered.empty() ? m_plain : PlainRecord();
    }

private:
    /// The offered lines that belong to the table of `line`: its header, if it has one, and broken records.
    struct Head {
        const Line* header = nullptr;
        std::span<const Line> records;
    };

    Head headOf(const Line& line) const;
    FieldRecord recordOf(const Line& line) const;

    QString m_wanted;
    bool m_interactive;
    RecordList m_records;
    std::vector<Line> m_offered; ///< since the last record
    QStringList m_names;
    QString m_header;
    QChar m_separator = u' ';
    std::size_t m_columns = 0;
    bool m_hasRecord = false;
    PlainRecord m_plain;
    // With a column for each cell:
    qsizetype m_firstCellColumn = 0;
    qsizetype m_cellTableWidth = 0;
};

} // namespace sudoku::io
