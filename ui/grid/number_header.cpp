#include "ui/grid/number_header.h"

#include "ui/grid/board_painter.h"
#include "ui/grid/grid_view.h"

#include <QPainter>

namespace sudoku::ui {

NumberHeader::NumberHeader(Qt::Orientation orientation, GridView* view)
    : QHeaderView(orientation, view)
    , m_view(view)
{
    setMinimumSectionSize(1);
    setSectionResizeMode(Fixed);
    viewport()->setAutoFillBackground(false);
}

QSize NumberHeader::sizeHint() const
{
    const int thickness = qRound(defaultSectionSize() * BoardPainter::numberMargin);
    return {thickness, thickness};
}

void NumberHeader::paintEvent(QPaintEvent* event)
{
    if (orientation() == Qt::Vertical || !m_view->preview()) {
        QHeaderView::paintEvent(event);
        return;
    }
    QPainter painter(viewport());
    painter.setFont(m_view->font());
    BoardPainter(painter, m_view->gridRect(), Theme::current())
        .paintBanner(viewport()->rect(), tr("Preview: nothing is changed yet"));
}

void NumberHeader::paintSection(QPainter* painter, const QRect& rect, int index) const
{
    painter->setFont(m_view->font());
    BoardPainter(*painter, m_view->gridRect(), Theme::current())
        .paintNumber(rect, index + m_view->highlights().firstNumber);
}

} // namespace sudoku::ui
