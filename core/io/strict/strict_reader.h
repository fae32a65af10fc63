#pragma once

#include "core/io/input/line_splitter.h"
#include "core/io/lines/row_run.h"
#include "core/io/strict/table_layout.h"

namespace sudoku::io {

/// Reads a text straight from its bytes, for as long as it keeps perfectly to the layout of its start: our
/// own format, plain grids with one separator, or a TableLayout. It never finds an error.
///
/// The last board that it has read stays in the input. So where the layout ends, the guessing reader starts
/// with a whole board, and can hang its warnings on that. Tests hold the two readers equal.
class StrictReader
{
public:
    enum class State {
        Reading,
        NeedsInput, ///< the next read() waits for the device
        Finished,
        Stopped, ///< the text that is left is for the guessing reader
    };

    explicit StrictReader(const ReadOptions& options);

    State state() const { return m_state; }
    /// Returns the next boards, perhaps none. They last until the next call.
    std::span<const Record> read(LineSplitter& input);

    /// How many boards it has given.
    qint64 count() const { return m_passedCount + (m_isLastGiven ? 1 : 0); }
    /// Whether all of the text was what Save writes. That allows for what an editor does unasked (CRLF, more
    /// empty lines, no last line end), and for 0 as an empty cell.
    bool wasCommaFormat() const { return m_state == State::Finished && m_isCommaFormat; }

    // The guessing reader needs these three to go on.
    /// Whether the board that stays in the input was given too, since a pipe would have had to wait for it.
    bool isLastGiven() const { return m_isLastGiven; }
    /// The header of the table, if it is no longer in the input.
    QString header() const { return m_table && m_passedCount > 0 ? m_table->header() : QString(); }
    /// The boards with no gaps between them that are no longer in the input.
    RowRun::Stack stack() const { return {m_isStack ? m_passedCount : 0, m_firstLine}; }

private:
    bool chooseLayout(Cursor& cursor);
    bool take(Cursor& cursor, Record& record);
    bool takeGrid(Cursor& cursor, Record& record);
    bool takeGridWithComments(Cursor& cursor, Record& record);

    QString m_wantedField;
    bool m_isPrompt;
    State m_state;
    std::optional<TableLayout> m_table;
    bool m_isStack = false; ///< the grids have no gaps between them
    bool m_isCommaFormat = false;
    bool m_inputEnded = false;
    bool m_isLastGiven = false;
    qint64 m_passedCount = 0;
    qint64 m_firstLine = 0;
    /// Several at a time are faster than one: a board is then not read back while its bytes are still on
    /// their way to the cache.
    std::array<Record, 96> m_records;
    bool m_recordsHaveExtras = false; ///< some have more than a board and a title, and must be cleared
};

} // namespace sudoku::io
