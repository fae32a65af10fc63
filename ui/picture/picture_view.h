#pragma once

#include "core/io/pictures/picture.h"
#include "core/rules/cell.h"

#include <QImage>
#include <QWidget>

namespace sudoku::ui {

class GridView;
class Session;

/// The picture of the board on show, straightened, with the cursor's cell framed. A click moves the cursor.
class PictureView : public QWidget
{
    Q_OBJECT

public:
    PictureView(const Session& session, GridView& grid);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF rectOf(Cell cell) const;

    const Session& m_session;
    GridView& m_grid;
    // The straightened image is cached, since making it takes too long to repeat for each key.
    io::Picture m_straightenedFrom;
    QImage m_straightened;
};

} // namespace sudoku::ui
