#pragma once

#include <QPushButton>

namespace sudoku::ui {

/// A push button in the look of the cards, which grows with its font. A click leaves the focus where it is.
class FlatButton : public QPushButton
{
    Q_OBJECT

public:
    explicit FlatButton(const QString& text, QWidget* parent = nullptr);

    /// Leaves less room above and below the text.
    void setCompact() { m_padding = 0.5; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Paints what stands on the button, with the pen and font already set.
    virtual void paintFace(QPainter& painter);

private:
    qreal m_padding = 1; ///< in ems
};

} // namespace sudoku::ui
