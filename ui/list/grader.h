#pragma once

namespace sudoku::ui {

class BoardTable;
class ListModel;

/// From now on, fills in the list's solutions and difficulty in the background while `table` shows them:
/// first the rows in view, and then, unless the list is very long, the rest.
void gradeInBackground(ListModel& rows, BoardTable& table);

} // namespace sudoku::ui
