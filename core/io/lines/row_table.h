#pragma once

#include "core/io/cells/cell_table.h"
#include "core/io/cells/finding.h"

namespace sudoku::io {

/// One of the consecutive rows of a text.
struct RunRow {
    Row row;
    bool isCount = false; ///< one or two numbers: a count or a size where a grid may start, else a broken row
};

using RunRows = std::vector<RunRow>;

/// A finding, with the ordinals of its rows.
struct JudgedBlock {
    Finding finding;
    Range rows;
};

using JudgedBlocks = std::vector<JudgedBlock>;

/// Takes the counts and rules out of the rows, finds the blocks in the rest, and gives them their titles.
JudgedBlocks judgeRows(RunRows entries);

/// Returns the character that fills a row of only dashes, stars, underscores or spaces; 0 for a row of only
/// separators; and nothing for any other row.
std::optional<char> fillerOf(const Row& row);

inline bool isBlank(const RunRow& entry)
{
    return fillerOf(entry.row).has_value();
}

} // namespace sudoku::io
