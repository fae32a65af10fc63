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

/// More values than three rows: too many for a broken row, so a broken board.
inline constexpr qsizetype shortestBoardLike = 28;

/// The boards on a normalised line, from left to right: 81 characters, nine groups of nine, or 81 separated
/// values, alone or among other things.
std::vector<Span> findBoards(QStringView line, qint64 number);

bool isLink(QStringView line);

} // namespace sudoku::io
