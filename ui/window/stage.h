#pragma once

#include <QWidget>

namespace sudoku::ui {

class GridView;

/// The middle of the window. The board takes the largest square that it can, with a footer under it and a
/// panel beside it; the three are centred, and their text grows with the window.
class Stage : public QWidget
{
    Q_OBJECT

public:
    Stage(GridView* grid, QWidget* footer, QWidget* panel);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void arrange();

    GridView* m_grid;
    QWidget* m_footer;
    QWidget* m_panel;
};

} // namespace sudoku::ui
