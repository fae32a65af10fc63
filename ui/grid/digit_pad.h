#pragma once

#include "ui/grid/typing_key.h"

#include <QWidget>

namespace sudoku::ui {

class Session;

/// The digits, a blank, Backspace and "next cell" as buttons, for mouse and touch. It never takes the focus.
/// A digit that is on the board nine times is struck out. In notes mode, each digit is placed as its note
/// would be.
class DigitPad : public QWidget
{
    Q_OBJECT

public:
    explicit DigitPad(Session& session, QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    void pressed(sudoku::ui::TypingKey key);
    void nextCellRequested();
};

} // namespace sudoku::ui
