#pragma once

class QWidget;

namespace sudoku::ui {

class GridView;
class Session;

/// The digits, a blank, Backspace, "next cell" and Notes as buttons, for mouse and touch. It never takes the
/// focus. A digit that is on the board nine times is struck out. In notes mode, each digit is placed as its
/// note would be.
QWidget* createDigitPad(Session& session, GridView& grid);

} // namespace sudoku::ui
