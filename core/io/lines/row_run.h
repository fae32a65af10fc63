#pragma once

#include "core/io/cells/cell_table.h"
#include "core/io/cells/finding.h"

namespace sudoku::io {

/// Gathers consecutive rows of a text into a table for the block finder. A run that is too long to hold, or
/// that a person is typing, gives a board for every nine rows.
class RowRun
{
public:
    explicit RowRun(bool interactive = false);

    /// A row that `isCount` is one or two numbers: a count or a size where a grid may start, else a broken
    /// row.
    [[nodiscard]] Findings add(Row row, bool isCount = false);
    [[nodiscard]] Findings addGap(bool emptyLine);
    /// Notes a Markdown table's rule. It is not a gap, since the line above may be the board's first row.
    void addTableRule();
    [[nodiscard]] Findings end();

    bool isEmpty() const { return m_rows.empty(); }
    /// Returns null if there is no row, or if a gap follows the last.
    const Row* lastRow() const { return m_rows.empty() || m_gap ? nullptr : &m_rows.back().row; }
    qint64 firstLine() const { return m_rows.front().row.line; }
    /// Whether every nine rows give a board at once, without waiting for the end of the run.
    bool isStreaming() const { return m_streaming; }

    struct Entry {
        Row row;
        bool isCount = false;
    };

private:
    bool endsWithWholeGrid() const;
    Findings overflow();
    Findings takeFirst(std::size_t count);

    bool m_interactive;
    bool m_streaming;
    bool m_wasTooLong = false;
    std::vector<Entry> m_rows;
    Gap m_gap;
    int m_blanksInARow = 0;
    qint64 m_rowCount = 0;
};

/// Returns the character that fills a row of only dashes, stars, underscores or spaces; 0 for a row of only
/// separators; and nothing for any other row.
std::optional<char> fillerOf(const Row& row);

} // namespace sudoku::io
