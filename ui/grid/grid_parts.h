#pragma once

#include <QAbstractItemDelegate>
#include <QHeaderView>

namespace sudoku::ui {

class BoardModel;
class GridView;

/// Hands a cell's data from the model, and its tint from the view, to the board painter. It has no editor.
QAbstractItemDelegate* createCellDelegate(const BoardModel& model, GridView* view);

/// The row or column numbers beside the grid, drawn by the board painter.
QHeaderView* createNumberHeader(Qt::Orientation orientation, GridView* view);

} // namespace sudoku::ui
