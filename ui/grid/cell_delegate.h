#pragma once

#include <QAbstractItemDelegate>

namespace sudoku::ui {

class BoardModel;
class GridView;

/// Hands a cell's data from the model, and its tint from the view, to the board painter. It has no editor.
class CellDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    CellDelegate(const BoardModel& model, GridView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const BoardModel& m_model;
    GridView* m_view;
};

} // namespace sudoku::ui
