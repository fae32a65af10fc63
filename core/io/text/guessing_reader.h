#pragma once

#include "core/io/input/line_splitter.h"
#include "core/io/lines/row_run.h"

namespace sudoku::io {

/// What the guessing reader must know of the text that the strict reader has taken.
struct Handover {
    QString header;      ///< the header of the table, if it is no longer in the input
    RowRun::Stack stack; ///< the boards with no gaps between them that are no longer in the input
    /// The first board in the input has been given already, since a pipe would have had to wait for it.
    bool isFirstGiven = false;
};

/// Reads the rest of `lines` in any layout. `lines` must outlive the source.
std::unique_ptr<RecordSource> readByGuessing(LineSplitter& lines, const ReadOptions& options,
                                             const Handover& handover);

} // namespace sudoku::io
