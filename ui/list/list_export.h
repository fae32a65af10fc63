#pragma once

#include "core/homework/table.h"
#include "ui/model/list_model.h"
#include "ui/widgets/progress.h"

namespace sudoku::ui {

/// The selected rows if there are several, and else all that are shown. While marking, each has its mark and
/// its feedback. A board that was not read from a file counts as part of the document, which is called
/// `documentName`. There is no result if the user cancels.
std::optional<Table> tableOfList(const ListModel& rows, const QString& documentName,
                                 const Progress& progress);

/// The gradebook of all the rows, whatever the filter shows. They must be being marked.
Table gradebookOf(const ListFacts& facts);

} // namespace sudoku::ui
