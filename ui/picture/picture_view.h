#pragma once

class QWidget;

namespace sudoku::ui {

class GridView;
class Session;

/// The picture of the board on show, straightened, with the cursor's cell framed. A click moves the cursor.
QWidget* createPictureView(const Session& session, GridView& grid);

} // namespace sudoku::ui
