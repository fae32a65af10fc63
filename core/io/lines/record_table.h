#pragma once

#include "core/io/lines/line.h"
#include "core/io/lines/record_list.h"

namespace sudoku::io {

/// Returns the fields of a line of a table, without their quotes.
QStringList fieldsOf(const QString& line, QChar separator);

/// Cuts lines that are one record each, with or without a header, into fields for a RecordList.
class RecordTable
{
public:
    explicit RecordTable(RecordList records)
        : m_records(std::move(records))
    {
    }

    /// Whether a line without a board has the columns of the records before it, and so is a broken one.
    bool claims(const Line& line) const;
    /// Adds a record. `title` is the title that stood before the line.
    [[nodiscard]] Findings add(const Line& line, const QString& title);
    /// Returns the waiting findings. Call it before findings from elsewhere, to keep the order.
    [[nodiscard]] Findings flush() { return m_records.flush(); }

    /// Keeps a line that is not a record so far. It may turn out to be the header, or a broken record.
    void offer(const Line& line);
    /// Returns the number of the first offered line that is a record in the table of `line`, or else its own.
    qint64 startOfTableOf(const Line& line) const;

    /// Returns the line's board if the header gives each cell a column of its own.
    std::optional<Finding> boardInColumns(const Line& line) const;

    bool hasRecord() const { return m_hasRecord; }
    /// Whether claims() could hold for some line.
    bool hasColumns() const { return m_columns > 1 && !isOneOf(m_separator, u" :") && m_offered.empty(); }

private:
    /// The offered lines that belong to the table of `line`: its header, if it has one, and broken records.
    struct Head {
        const Line* header = nullptr;
        std::span<const Line> records;
    };

    Head headOf(const Line& line) const;
    FieldRecord recordOf(const Line& line) const;

    RecordList m_records;
    std::vector<Line> m_offered; ///< the lines offered since the last record
    QStringList m_names;
    QString m_header;
    QChar m_separator = u' ';
    std::size_t m_columns = 0;
    bool m_hasRecord = false;
    // These describe a table that has a column for each cell.
    std::optional<qsizetype> m_firstCellColumn;
    qsizetype m_cellTableWidth = 0;
};

} // namespace sudoku::io
