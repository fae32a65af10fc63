#pragma once

#include "ui/model/shown_rows.h"
#include "ui/widgets/progress.h"

namespace sudoku::ui {

/// The rows that are shown, for a spreadsheet. While marking, each has its mark and its feedback. A board
/// that was not read from a file counts as part of the document, which is called `documentName`. There is no
/// result if the user cancels.
std::optional<QByteArray> toCsv(const ShownRows& rows, const QString& documentName, const Progress& progress);

/// The gradebook of all the rows, whatever the filter shows.
QByteArray toGradebook(const Rows& rows, const Assignment& assignment);

} // namespace sudoku::ui
