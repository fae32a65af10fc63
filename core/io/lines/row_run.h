#pragma once

#include "core/io/cells/cell_table.h"
#include "core/io/cells/finding.h"

namespace sudoku::io {

/// Gathers the rows of a text that follow each other into a table for the block finder. A run that is too
/// long to hold, or that a person is typing, gives a board for every nine rows.
class RowRun
{
public:
    explicit RowRun(bool interactive = false);

    /// A row that `isCount` is one or two numbers: a count or a size where a grid may start, else a broken
    /// row.
    [[nodiscard]] Findings add(Row row, bool isCount = false);
    [[nodiscard]] Findings addGap(bool emptyLine);
    /// The rule of a Markdown table is no gap, for the line above it may be the board's first row.
    void addTableRule();
    [[nodiscard]] Findings end();

    bool isEmpty() const { return m_rows.empty(); }
    /// Null if there is none, or if a gap follows it.
    const Row* lastRow() const { return m_rows.empty() || m_gap ? nullptr : &m_rows.back().row; }
    qint64 firstLine() const { return m_rows.front().row.line; }
    /// Whether nine more rows would be a board at once.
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
};

/// Of a row of only separators, only dashes or only spaces: the character that fills it, or 0 for none.
std::optional<char> fillerOf(const Row& row);

} // namespace sudoku::io
