#include "ui/grid/cell_delegate.h"

#include "ui/grid/board_painter.h"
#include "ui/grid/grid_view.h"

namespace sudoku::ui {

CellDelegate::CellDelegate(const BoardModel& model, GridView* view)
    : QAbstractItemDelegate(view)
    , m_model(model)
    , m_view(view)
{
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& /*option*/,
                         const QModelIndex& index) const
{
    const Cell cell = BoardModel::cellOf(index);
    const BoardModel::CellState& state = m_model.stateOf(cell);
    CellLook look{
        .content = state.content,
        .besideClues = state.besideClues,
        .duplicate = state.duplicateIn.any() || m_view->highlights().ringed.contains(cell),
        .doubtful = state.content.doubt.has_value(),
        .flagged = state.flagged,
        .corrected = state.isCorrected,
        .proposal = state.proposal,
        .litNotes = m_view->highlights().litNotes[cell.index()],
        .struckNotes = m_view->highlights().struckNotes[cell.index()],
        .tint = m_view->highlights().tints[cell.index()],
    };
    if (m_model.marking() && m_model.marking()->mark != Mark::Other)
        look.content.locked = state.isSetClue; // the teacher's clues are bold, whatever the pupil has locked
    if (m_view->highlights().captions.contains(cell))
        look.content.notes = {};
    if (const std::optional<Board>& preview = m_view->preview())
        look = {.content = {preview->at(cell)},
                .tint = preview->at(cell) == state.content.digit ? Tint::None : Tint::Changed};
    BoardPainter(*painter, m_view->gridRect(), Theme::current()).paintCell(cell, look);
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return m_view->gridRect().size() / 9;
}

} // namespace sudoku::ui
