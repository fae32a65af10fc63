#include "ui/picture/picture_view.h"

#include "core/io/pictures/picture.h"
#include "core/rules/cell.h"
#include "ui/grid/grid_view.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/tr.h"

#include <QImage>
#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

namespace sudoku::ui {

namespace {

/// Straightens each cell by itself, which flattens bent paper. Without a grid, returns the whole page.
QImage straightened(const io::Picture& picture, int side)
{
    const QImage page = QImage::fromData(picture.page, "jpeg");
    if (!picture.hasGrid())
        return page.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);

    // A painter skips pixels when it shrinks by more than half, so the page is scaled first.
    const io::Corners outline = picture.cornersOf(0, 0, 9);
    const qreal scale = std::min(1.0, 1.5 * side / std::max(QLineF(outline[0], outline[1]).length(), 1.0));
    const QImage scaled = page.scaled(page.size() * scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const Cell cell : allCells) {
        const io::Corners from = picture.cornersOf(cell.row(), cell.column(), 1);
        const QRect to(QPoint(cell.column() * side / 9, cell.row() * side / 9),
                       QPoint((cell.column() + 1) * side / 9 - 1, (cell.row() + 1) * side / 9 - 1));
        QTransform straighten;
        QTransform::quadToQuad({from[0], from[1], from[2], from[3]}, QPolygonF(QRectF(to)).mid(0, 4),
                               straighten);
        painter.resetTransform();
        painter.setClipRect(to);
        painter.setTransform(straighten);
        painter.drawImage(page.rect(), scaled);
    }
    return image;
}

class PictureView : public QWidget
{
public:
    PictureView(const Session& session, GridView& grid)
        : m_session(session)
        , m_grid(grid)
    {
        setObjectName("picture");
        setAccessibleName(Tr::tr("The picture that the board was read from"));
        connect(&session, &Session::boardChanged, this, qOverload<>(&QWidget::update));
        connect(&grid, &GridView::cursorMoved, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const io::Picture& picture = m_session.active().picture();
        const int side = qRound(width() * devicePixelRatio());
        if (picture != m_straightenedFrom
            || std::max(m_straightened.width(), m_straightened.height()) != side) {
            m_straightenedFrom = picture;
            m_straightened = straightened(picture, side);
            m_straightened.setDevicePixelRatio(devicePixelRatio());
        }
        QPainter painter(this);
        painter.drawImage(0, 0, m_straightened);
        if (!picture.hasGrid())
            return;

        // The picture is light or dark whatever the theme is, so each frame has a white edge.
        const qreal thick = std::max(2.0, width() / 9.0 * 0.06);
        const auto frame = [&](Cell cell, const QPen& pen) {
            const QRectF rect = rectOf(cell).adjusted(thick / 2, thick / 2, -thick / 2, -thick / 2);
            for (const QPen& layer : {QPen(Qt::white, pen.widthF() + 2), pen}) {
                painter.setPen(layer);
                painter.drawRoundedRect(rect, thick, thick);
            }
        };
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Cell cell : allCells) {
            if (m_session.active().state().at(cell).doubt)
                frame(cell, QPen(Theme::light().warning, thick * 0.7, Qt::DotLine));
        }
        frame(m_grid.cursorCell(), QPen(Theme::light().accent, thick));
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        for (const Cell cell : allCells) {
            if (m_session.active().picture().hasGrid() && rectOf(cell).contains(event->position()))
                m_grid.clickCell(cell);
        }
        m_grid.setFocus();
    }

private:
    QRectF rectOf(Cell cell) const
    {
        const qreal side = width() / 9.0;
        return {cell.column() * side, cell.row() * side, side, side};
    }

    const Session& m_session;
    GridView& m_grid;
    // The straightened image is cached, since making it takes too long to repeat for each key.
    io::Picture m_straightenedFrom;
    QImage m_straightened;
};

} // namespace

QWidget* createPictureView(const Session& session, GridView& grid)
{
    return new PictureView(session, grid);
}

} // namespace sudoku::ui
