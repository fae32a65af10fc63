#include "ui/grid/cell_delegate.h"

#include "ui/grid/board_painter.h"
#include "ui/grid/grid_view.h"

namespace sudoku::ui {

CellDelegate::CellDelegate(GridView* view)
    : QAbstractItemDelegate(view)
    , m_view(view)
{
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& /*option*/,
                         const QModelIndex& index) const
{
    const Cell cell = BoardModel::cellOf(index);
    const int value = index.data(Qt::EditRole).toInt();
    const CellLook look{
        .digit = value == 0 ? std::nullopt : std::optional(Digit(value)),
        .duplicate =
            index.data(BoardModel::DuplicateRole).toBool() || m_view->highlights().ringed.contains(cell),
        .tint = m_view->highlights().tints[cell.index()],
    };
    BoardPainter(*painter, m_view->gridRect(), Theme::current()).paintCell(cell, look);
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return m_view->gridRect().size() / 9;
}

} // namespace sudoku::ui
