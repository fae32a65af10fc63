#pragma once

#include "core/rules/board.h"

#include <QWidget>

namespace sudoku::ui {

class Label;

/// Compares every method on one board: question, answer, whether that is right, cells read and memory.
class Comparison : public QWidget
{
    Q_OBJECT

public:
    explicit Comparison(QWidget* parent = nullptr);

    /// With `hidden`, everything that depends on the board shows as a question mark.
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
