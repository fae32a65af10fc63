#pragma once

class QMainWindow;

namespace sudoku::ui {

class Session;
class Document;
class GridView;
class NoticeBar;
class BoardArea;
class StatusLine;

/// What the window lends to the actions of each feature.
struct WindowParts {
    QMainWindow* window;
    Document& document;
    Session& session;
    GridView* grid;
    BoardArea* stage;
    StatusLine* status;
    NoticeBar* notices;
};

} // namespace sudoku::ui
