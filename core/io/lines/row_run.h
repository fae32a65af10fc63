#pragma once

#include "core/io/cells/block_finder.h"

namespace sudoku::io {

/// Gathers consecutive rows of a text into a table for the block finder. A run that is too long to hold is
/// judged in parts that overlap. One that a person is typing gives a board for every nine rows.
class RowRun
{
public:
    /// With this limit a class's homework in one file is judged whole, and a data set needs little memory.
    static constexpr qsizetype mostJudgedWhole = 1000;

    /// Boards that have been given, and that no gaps part from each other, or from the rows after them. If
    /// those rows turn out to be out of step, the row that was lost may be anywhere among these boards.
    struct Stack {
        qint64 boards = 0;
        qint64 firstLine = 0;
    };

    /// With a `stack`, the first row goes on from boards that the strict reader has given.
    explicit RowRun(bool interactive = false, Stack stack = {0, 0});

    [[nodiscard]] Findings add(Row row);
    [[nodiscard]] Findings addGap(bool emptyLine);
    /// Notes a Markdown table's rule. It is not a gap, since the line above may be the board's first row.
    void addTableRule();
    [[nodiscard]] Findings end();

    bool isEmpty() const { return m_rows.empty(); }
    /// Returns null if there is no row, or if a gap follows the last.
    const Row* lastRow() const { return m_rows.empty() || m_gap ? nullptr : &m_rows.back(); }
    qint64 firstLine() const { return m_rows.front().line; }
    bool isInteractive() const { return m_interactive; }

private:
    Findings overflow();
    Findings give(std::vector<Block> blocks, bool hasNoGaps);

    bool m_interactive;
    std::vector<Row> m_rows;
    Gap m_gap;
    int m_blanksInARow = 0;
    qint64 m_rowCount = 0;
    // These carry a long run from one part to the next.
    Stack m_stack;
    qint64 m_firstNewRow = 0; ///< the ordinal of the first row whose board has not been given
    /// In a regular stack, the length that suited one part suits the next.
    qsizetype m_partLength = mostJudgedWhole / 9 * 9;
};

} // namespace sudoku::io
