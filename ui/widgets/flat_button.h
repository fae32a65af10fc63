#pragma once

#include <QPushButton>

namespace sudoku::ui {

/// A push button in the look of the cards, which grows with its font. A click leaves the focus where it is.
class FlatButton : public QPushButton
{
    Q_OBJECT

public:
    explicit FlatButton(const QString& text, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Paints what stands on the button, with the pen and font already set.
    virtual void paintFace(QPainter& painter);
};

/// Makes a button that triggers `action`, and shows its short text, its state and its key.
FlatButton* buttonFor(QAction* action);
/// The same, but the button shows only while the action is enabled.
FlatButton* buttonWhileEnabled(QAction* action);

} // namespace sudoku::ui
