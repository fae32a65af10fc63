#pragma once

#include "core/io/text/run.h"
#include "core/io/text/table.h"
#include "core/io/text/wrapped.h"

namespace sudoku::io {

/// The kinds of text that, if they came next, the assembler would turn into a bare board and stay as it is.
/// The fast path may take those, and no others.
struct Openings {
    bool grid = false;         ///< nine full rows
    bool gridAndGap = false;   ///< nine full rows and an empty line
    Table::PlainRecord record; ///< a line like the last
};

/// The last stage: makes records of classified lines, and gives them their titles.
class Assembler
{
public:
    Assembler(Output& output, FieldPicker& picker, bool interactive = false);

    void add(Line line);
    void addRow(Row row);
    void addError(const ReadError& error);

    /// Ends whatever is under way, so that a record from elsewhere can follow in the right order.
    void settle();
    void finish();

    /// False within a section of an .sdk file that holds no board.
    bool isReading() const { return !m_skipping; }
    Openings openings() const;

private:
    void stopHolding();
    void take(Line line);
    void takeRow(Line line);
    void takeText(const Line& line);
    void takeSection(const Line& line);

    Output& m_output;
    Run m_run;
    Table m_table;
    std::optional<WrappedBoard> m_wrapped;
    int m_textLines = 0; ///< in the paragraph that is under way
    bool m_inMarkdown = false;
    bool m_inSdk = false;
    bool m_skipping = false;
};

/// The boards in a JSON string or an XML value that starts at `place`. A lone row is handed back in
/// `loneRow`.
std::list<Record> boardsIn(const QString& text, Place place, std::optional<Row>* loneRow = nullptr);

} // namespace sudoku::io
