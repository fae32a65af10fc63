#pragma once

#include "core/io/pictures/picture.h"

#include <QImage>
#include <QWidget>

namespace sudoku::ui {

/// A page with four handles for the corners of a grid. Each is dragged, or moved with the arrow keys.
class CornerEditor : public QWidget
{
    Q_OBJECT

public:
    explicit CornerEditor(const io::Picture& picture, QWidget* parent = nullptr);

    /// Shows an editor in a dialog. There is no result if the user cancels.
    static std::optional<io::Corners> ask(const io::Picture& picture, QWidget* window);

    /// The first corner is the one at the top left as the page is now turned.
    const io::Corners& corners() const { return m_corners; }
    /// Whether the corners go round clockwise, with no side crossing another.
    bool isUsable() const;
    /// Turns the page clockwise by 1 to 3 quarter turns.
    void turn(int quarters);

    QSize sizeHint() const override;

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTransform pageToWidget() const;
    void moveCorner(std::size_t corner, QPointF inWidget);
    void placeHandles();

    QImage m_page;
    io::Corners m_corners;
    int m_quarters = 0;
    std::array<QWidget*, 4> m_handles{};
};

} // namespace sudoku::ui
