#pragma once

#include "core/io/cells/finding.h"
#include "core/io/lines/row.h"

namespace sudoku::io {

/// A stretch of a line that holds a whole board, or was evidently meant to.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;
    Finding finding;
};

/// This is more than three rows of values, so such a line is a broken board and not a broken row.
inline constexpr qsizetype shortestBoardLike = 28;

/// Finds the boards on a normalised line, from left to right: 81 characters, nine groups of nine, or 81
/// separated values, alone or among other things.
std::vector<Span> findBoards(QStringView line, qint64 number);

} // namespace sudoku::io
