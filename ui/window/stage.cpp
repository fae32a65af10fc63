#include "ui/window/stage.h"

#include "ui/grid/board_painter.h"
#include "ui/grid/grid_view.h"

#include <QApplication>
#include <QPainter>

#include <algorithm>

namespace sudoku::ui {

namespace {

// In ems.
constexpr int narrowestPanel = 17;
constexpr int widestPanel = 24;

} // namespace

Stage::Stage(GridView* grid, QWidget* footer, QWidget* panel)
    : m_grid(grid)
    , m_footer(footer)
    , m_panel(panel)
{
    for (QWidget* part : std::initializer_list<QWidget*>{grid, footer, panel})
        part->setParent(this);
}

QSize Stage::sizeHint() const
{
    return QSize(76, 52) * em(QApplication::font());
}

QSize Stage::minimumSizeHint() const
{
    return QSize(44, 30) * em(QApplication::font());
}

void Stage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Stage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), Theme::current().background);
}

void Stage::arrange()
{
    const int system = em(QApplication::font());
    const int unit = std::max(system, std::min(height() / 45, width() / 64));
    setFont(scaled(QApplication::font(), static_cast<qreal>(unit) / system));

    const QRect room = rect().adjusted(unit, unit * 2 / 3, -unit * 3 / 2, -unit);
    const int gap = unit * 3 / 2;
    const int footerHeight = m_footer->sizeHint().height();
    const int side = GridView::fittedSide(
        std::min(room.height() - footerHeight - unit, room.width() - gap - narrowestPanel * unit));
    const int numbers = qRound(side / (9 + BoardPainter::numberMargin) * BoardPainter::numberMargin);
    const int panelWidth = std::min(widestPanel * unit, room.width() - side - gap);

    QRect all(0, 0, side + gap + panelWidth, side + unit + footerHeight);
    all.moveCenter(room.center());
    m_grid->setGeometry(all.x(), all.y(), side, side);
    m_footer->setGeometry(all.x() + numbers, all.y() + side + unit, side - numbers, footerHeight);
    m_panel->setGeometry(
        QRect(QPoint(all.x() + side + gap, all.y() + numbers), QPoint(all.right(), room.bottom())));
}

} // namespace sudoku::ui
