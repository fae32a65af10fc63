#pragma once

#include "ui/grid/typing_key.h"

#include <QWidget>

namespace sudoku::ui {

/// The digits, a blank and Backspace as buttons, for mouse and touch. It never takes the focus.
class DigitPad : public QWidget
{
    Q_OBJECT

public:
    explicit DigitPad(QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    void pressed(sudoku::ui::TypingKey key);
};

} // namespace sudoku::ui
