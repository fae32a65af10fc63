#pragma once

#include "core/homework/table.h"
#include "ui/model/list_model.h"
#include "ui/widgets/progress.h"

class QAction;
class QMenu;

namespace sudoku::ui {

struct Workspace;

/// The selected rows if there are several, and else all that are shown. While marking, each has its mark and
/// its feedback. A board that was not read from a file counts as part of the document, which is called
/// `documentName`. There is no result if the user cancels.
std::optional<Table> tableOfList(const ListModel& rows, const QString& documentName,
                                 const Progress& progress);

/// The gradebook of all the rows, whatever the filter shows. They must be being marked.
Table gradebookOf(const ListFacts& facts);

/// Adds the commands that export the gradebook and the list, and returns them in the order of their buttons.
QList<QAction*> addExportActions(QMenu* menu, Workspace& workspace);

} // namespace sudoku::ui
