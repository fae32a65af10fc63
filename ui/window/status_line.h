#pragma once

class QStatusBar;

namespace sudoku::ui {

class GridView;
class Session;

/// Where the cursor is, and the keys in brief; or, for a while, a message.
QStatusBar* createStatusLine(Session& session, const GridView& grid);

} // namespace sudoku::ui
