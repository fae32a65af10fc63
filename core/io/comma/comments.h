#pragma once

// The comment lines in which the comma format keeps a board's title, locks and notes.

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

/// The line "# locked: ...", and a line "# notes ..." for each cell that has notes.
QByteArray lockAndNoteLines(const BoardState& state);
bool isLockOrNoteLine(QStringView line);
/// Adds the locks or notes of such a line to the record. Returns false if some do not fit its board, and were
/// left out.
[[nodiscard]] bool addLocksOrNotes(Record& record, QStringView line);

} // namespace sudoku::io
