#pragma once

#include <QHeaderView>

namespace sudoku::ui {

class GridView;

/// The row or column numbers beside the grid, drawn by the board painter.
class NumberHeader : public QHeaderView
{
    Q_OBJECT

public:
    NumberHeader(Qt::Orientation orientation, GridView* view);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void paintSection(QPainter* painter, const QRect& rect, int index) const override;

private:
    GridView* m_view;
};

} // namespace sudoku::ui
