#pragma once

#include "core/io/lines/record_table.h"
#include "core/io/lines/row_run.h"
#include "core/io/lines/wrapped.h"

namespace sudoku::io {

/// Routes each classified line to the RowRun or the RecordTable, and adds titles to their findings. Each
/// function returns the findings that are now complete.
class LineReader
{
public:
    explicit LineReader(const QString& field = {}, bool interactive = false);

    /// Says that the next row goes on from a stack of boards with no gaps, which the strict reader has given.
    void continueStack(const RowRun::Stack& stack) { m_run.continueStack(stack); }

    [[nodiscard]] Findings add(Line line);
    /// Adds a row that stood in brackets.
    [[nodiscard]] Findings addRow(Row row);
    /// Ends whatever is under way, so that a finding from elsewhere can follow in the right order.
    [[nodiscard]] Findings flush();
    [[nodiscard]] Findings finish();

    /// Removes and returns the pending title, for a finding that another reader made.
    QString takeTitle();

    /// Whether this is a section of an .sdk file that holds no board to check, such as its solution.
    bool isSkipping() const { return m_skipping; }
    /// Whether the last lines were a table of records, or may be its header.
    bool mayBeInTable() const { return m_table.hasColumns() || m_textLines > 0; }

private:
    Findings stopHolding();
    Findings take(Line line);
    Findings takeRecord(const Line& line);
    Findings takeRow(Line line);
    Findings takeText(Line line);
    void takeSection(const Line& line);

    RowRun m_run;
    RecordTable m_table;
    std::optional<WrappedBoard> m_wrapped;
    QString m_titleLine;
    QString m_givenTitle;            ///< from a "# title:" line, which wins over a heading
    std::optional<Row> m_wordsAbove; ///< the last line, if it was words in as many fields as a row has
    int m_textLines = 0;             ///< the number of text lines in the current paragraph
    bool m_sawValues = false;
    bool m_inSdk = false;
    bool m_skipping = false;
};

/// Reads the boards in a JSON string or an XML value at `place`. A lone row is put in `loneRow`.
Findings boardsIn(const QString& text, Place place, std::optional<Row>* loneRow = nullptr);

} // namespace sudoku::io
