#pragma once

#include "core/io/lines/row_table.h"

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

    explicit RowRun(bool interactive = false);

    void continueStack(const Stack& stack) { m_stack = stack; }

    [[nodiscard]] Findings add(Row row, bool isCount = false);
    [[nodiscard]] Findings addGap(bool emptyLine);
    /// Notes a Markdown table's rule. It is not a gap, since the line above may be the board's first row.
    void addTableRule();
    [[nodiscard]] Findings end();

    bool isEmpty() const { return m_rows.empty(); }
    /// Returns null if there is no row, or if a gap follows the last.
    const Row* lastRow() const { return m_rows.empty() || m_gap ? nullptr : &m_rows.back().row; }
    qint64 firstLine() const { return m_rows.front().row.line; }
    bool isInteractive() const { return m_interactive; }

private:
    bool endsWithWholeGrid() const;
    Findings overflow();
    Findings give(JudgedBlocks blocks, bool hasNoGaps);

    bool m_interactive;
    RunRows m_rows;
    Gap m_gap;
    int m_blanksInARow = 0;
    qint64 m_rowCount = 0;
    // These carry a long run from one part to the next.
    Stack m_stack;
    qint64 m_firstNewRow = 0; ///< the ordinal of the first row whose board has not been given
    qsizetype m_partLength =
        mostJudgedWhole / 9 * 9; ///< in a regular stack, what suited one part suits the next
};

} // namespace sudoku::io
