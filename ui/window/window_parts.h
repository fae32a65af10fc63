#pragma once

class QMainWindow;

namespace sudoku::ui {

class Document;
class GridView;
class NoticeBar;
class StatusLine;

/// What the window lends to the actions of each feature.
struct WindowParts {
    QMainWindow* window;
    Document& document;
    GridView* grid;
    StatusLine* status;
    NoticeBar* notices;
};

} // namespace sudoku::ui
