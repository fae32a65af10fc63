#pragma once

// The comment lines in which the comma format keeps a board's title, locks, notes and doubts.

#include "core/io/record.h"

namespace sudoku::io {

/// In characters. The rest of a title is neither written nor read.
inline constexpr qsizetype longestTitle = 1000;

/// The line "# title: ...", with its end; nothing for an empty title. Whatever the title holds stays on one
/// line.
QByteArray titleLine(const QString& title);
bool isTitleLine(QStringView line);
/// The title that such a line gives, however long it is.
QString titleOfLine(QStringView line);

/// The lines that follow the grid: "# locked: ...", "# doubtful: ...", and "# notes ..." for each cell that
/// has notes.
QByteArray stateLines(const BoardState& state);
bool isStateLine(QStringView line);
/// Adds the locks, doubts or notes of such a line to the record. Returns false if some do not fit its board,
/// and were left out.
[[nodiscard]] bool addStateLine(Record& record, QStringView line);

} // namespace sudoku::io
