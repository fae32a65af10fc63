#pragma once

class QWidget;

namespace sudoku::ui {

class Session;

/// Above the board: a line for each of the session's notices. It takes no focus, and no room when there is
/// none.
QWidget* createNoticeBar(Session& session);

} // namespace sudoku::ui
