#pragma once

#include "ui/grid/typing_key.h"

#include <QWidget>

namespace sudoku::ui {

class Session;

/// The digits, a blank and Backspace as buttons, for mouse and touch. It never takes the focus.
/// A digit that is on the board nine times is struck out, and while notes are taken each stands as a note
/// does.
class DigitPad : public QWidget
{
    Q_OBJECT

public:
    explicit DigitPad(const Session& session, QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    void pressed(sudoku::ui::TypingKey key);
};

} // namespace sudoku::ui
