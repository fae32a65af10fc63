#pragma once

#include "ui/model/list_model.h"

namespace sudoku::ui {

/// The rows that the filter shows, for a spreadsheet. While marking, each has its mark and its feedback. A
/// board that was not read from a file counts as part of the document, which is called `documentName`.
QByteArray toCsv(const ListModel& list, const QString& documentName);

} // namespace sudoku::ui
