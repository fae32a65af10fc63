#pragma once

#include "core/io/cells/cell_table.h"
#include "core/io/cells/finding.h"

namespace sudoku::io {

/// The result of reading one piece of a JSON, XML or source-code document.
struct DocumentPart {
    Findings findings;
    /// Rows that stood in no outer list, and may make a grid with the lines around them.
    std::vector<Row> rows;
    /// Strings, comments and values that gave no board, for the audit to look at.
    std::vector<std::pair<Place, QString>> unusedTexts;
    /// An error after which nothing more can be read.
    std::optional<Diagnostic> fatal;
};

} // namespace sudoku::io
