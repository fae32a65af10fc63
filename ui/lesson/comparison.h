#pragma once

#include "core/rules/board.h"

#include <QWidget>

namespace sudoku::ui {

class Label;

/// Every method on one board: its question, its answer, whether that is right, cells read and memory used.
class Comparison : public QWidget
{
    Q_OBJECT

public:
    explicit Comparison(QWidget* parent = nullptr);

    /// With `hidden`, what depends on the board is a question mark.
    void compare(const Board& board, bool hidden);

private:
    struct Row {
        Label* answer;
        Label* right;
        Label* cellsRead;
    };

    std::vector<Row> m_rows;
};

} // namespace sudoku::ui
