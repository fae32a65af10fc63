#include "ui/grid/grid_parts.h"

#include "ui/grid/board_painter.h"
#include "ui/grid/grid_view.h"
#include "ui/widgets/tr.h"

#include <QPainter>

namespace sudoku::ui {

namespace {

class CellDelegate : public QAbstractItemDelegate
{
public:
    CellDelegate(const BoardModel& model, GridView* view)
        : QAbstractItemDelegate(view)
        , m_model(model)
        , m_view(view)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& /*option*/,
               const QModelIndex& index) const override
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
            look.content.locked =
                state.isSetClue; // the teacher's clues are bold, whatever the pupil has locked
        if (m_view->highlights().captions.contains(cell))
            look.content.notes = {};
        if (const std::optional<Board>& preview = m_view->preview())
            look = {.content = {preview->at(cell)},
                    .tint = preview->at(cell) == state.content.digit ? Tint::None : Tint::Changed};
        BoardPainter(*painter, m_view->gridRect(), Theme::current()).paintCell(cell, look);
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_view->gridRect().size() / 9;
    }

private:
    const BoardModel& m_model;
    GridView* m_view;
};

class NumberHeader : public QHeaderView
{
public:
    NumberHeader(Qt::Orientation orientation, GridView* view)
        : QHeaderView(orientation, view)
        , m_view(view)
    {
        setMinimumSectionSize(1);
        setSectionResizeMode(Fixed);
        viewport()->setAutoFillBackground(false);
    }

    QSize sizeHint() const override
    {
        const int thickness = qRound(defaultSectionSize() * BoardPainter::numberMargin);
        return {thickness, thickness};
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        if (orientation() == Qt::Vertical || !m_view->preview()) {
            QHeaderView::paintEvent(event);
            return;
        }
        QPainter painter(viewport());
        painter.setFont(m_view->font());
        BoardPainter(painter, m_view->gridRect(), Theme::current())
            .paintBanner(viewport()->rect(), Tr::tr("Preview: nothing is changed yet"));
    }

    void paintSection(QPainter* painter, const QRect& rect, int index) const override
    {
        painter->setFont(m_view->font());
        BoardPainter(*painter, m_view->gridRect(), Theme::current())
            .paintNumber(rect, index + m_view->highlights().firstNumber);
    }

private:
    GridView* m_view;
};

} // namespace

QAbstractItemDelegate* createCellDelegate(const BoardModel& model, GridView* view)
{
    return new CellDelegate(model, view);
}

QHeaderView* createNumberHeader(Qt::Orientation orientation, GridView* view)
{
    return new NumberHeader(orientation, view);
}

} // namespace sudoku::ui
