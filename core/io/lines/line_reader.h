#pragma once

#include "core/io/lines/record_table.h"
#include "core/io/lines/row_run.h"

namespace sudoku::io {

/// Routes each classified line to the RowRun or the RecordTable, and adds titles to their findings. Each
/// function returns the findings that are now complete.
class LineReader
{
public:
    explicit LineReader(const QString& field = {}, bool interactive = false, RowRun::Stack stack = {});

    [[nodiscard]] Findings add(Line line);
    /// Puts what another reader has found in its place among the lines, and adds rows that stood in brackets.
    [[nodiscard]] Findings addOthers(Findings findings, std::vector<Row> rows);
    [[nodiscard]] Findings finish();

    /// Whether this is a section of an .sdk file that holds no board to check, such as its solution.
    bool isSkipping() const { return m_skipping; }
    /// Whether the last lines were a table of records, or may be its header.
    bool mayBeInTable() const { return m_table.hasColumns() || m_textLines > 0; }

private:
    bool hold(Line line);
    void stopHolding();
    /// Ends whatever is under way, so that another finding can follow in the right order.
    void flush();
    QString takeTitle();
    // These may move from their argument.
    void take(Line& line);
    void takeOutsideTable(Line& line);
    void takeRow(Row& row, bool isCount);
    void takeText(Line& line);
    void takeSection(const Line& line);

    RowRun m_run;
    RecordTable m_table;
    Findings m_found;
    // The start of the input is held back for as long as all of it could be one board of 81 wrapped values.
    bool m_isHolding;
    std::vector<Line> m_held;
    std::vector<Row> m_heldValues;
    bool m_textAfterValues = false;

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
