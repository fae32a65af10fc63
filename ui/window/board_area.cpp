#include "ui/window/board_area.h"

#include "ui/grid/board_painter.h"
#include "ui/grid/grid_view.h"
#include "ui/widgets/window_size.h"

#include <QApplication>
#include <QPainter>
#include <QScreen>

#include <algorithm>

namespace sudoku::ui {

BoardArea::BoardArea(const Session& session, GridView* grid)
    : m_session(session)
    , m_grid(grid)
{
    setAttribute(Qt::WA_OpaquePaintEvent); // or the window would first paint its own background under it
    grid->setParent(this);
    connect(&session, &Session::modeChanged, this, &BoardArea::arrange);
    connect(&session, &Session::boardChanged, this, &BoardArea::onPictureChanged);
}

void BoardArea::setEditor(Surround editor)
{
    m_editor = editor;
    editor.footer->setParent(this);
    editor.panel->setParent(this);
}

void BoardArea::setLesson(Surround lesson)
{
    m_lesson = lesson;
    arrange();
}

void BoardArea::setPicture(QWidget* picture)
{
    m_picture = picture;
    picture->setParent(this);
    picture->hide();
}

void BoardArea::setPictureHidden(bool hidden)
{
    m_isPictureHidden = hidden;
    onPictureChanged();
}

void BoardArea::onPictureChanged()
{
    if (!m_picture || m_picture->isHidden() != showsPicture())
        return;
    // The picture takes new room where the screen has it, and not the board's.
    if (const int missing = widthForPictureBeforeBoard() - width(); showsPicture() && missing > 0)
        resizeWithinScreen(window(), window()->size() + QSize(missing, 0));
    arrange();
}

void BoardArea::setPadShown(bool shown)
{
    m_padShown = shown;
    arrange();
}

QSize BoardArea::sizeHint() const
{
    return QSize(76, 52) * em(QApplication::font());
}

QSize BoardArea::minimumSizeHint() const
{
    // On a small screen, menus and notices must still fit beside it.
    const QSize wanted = (inLesson() ? QSize(56, 38) : QSize(44, 30)) * em(QApplication::font());
    return {wanted.width(), std::min(wanted.height(), screen()->availableSize().height() * 3 / 5)};
}

QImage BoardArea::lessonImage()
{
    constexpr int sharpness = 2;
    const int margin = textSize();
    const QRect shown = m_grid->geometry()
                            .united(m_lesson.panel->geometry())
                            .adjusted(-margin, -margin, margin, margin / 2)
                            .intersected(rect());
    QImage image(shown.size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    render(&image, {}, shown);
    return image;
}

bool BoardArea::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest && inLesson()
        && m_lesson.panel->sizeHint().width() != m_panelHint)
        arrange();
    return QWidget::event(event);
}

void BoardArea::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void BoardArea::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), Theme::current().background);
}

bool BoardArea::inLesson() const
{
    return m_session.mode() == Mode::Lesson && m_lesson.panel;
}

bool BoardArea::showsPicture() const
{
    return m_picture && !m_isPictureHidden && !inLesson() && !m_session.active().picture().page.isEmpty();
}

int BoardArea::widthForPictureBeforeBoard() const
{
    // Two boards, each as high as the room over the pad; the narrowest panel; and the gaps.
    return 2 * (height() - 5 * textSize()) + 21 * textSize();
}

int BoardArea::textSize() const
{
    // The area, in ems, that each use is designed for.
    const QSize presented = inLesson() ? QSize(54, 39) : QSize(46, 30);
    const QSize designed = m_session.isPresenting() ? presented : QSize(64, 45);
    return std::max(em(QApplication::font()),
                    std::min(width() / designed.width(), height() / designed.height()));
}

void BoardArea::showParts(bool hasFooter)
{
    m_editor.footer->setVisible(hasFooter && !inLesson());
    m_editor.panel->setVisible(!inLesson());
    if (m_lesson.panel) {
        m_lesson.footer->setVisible(inLesson());
        m_lesson.panel->setVisible(inLesson());
    }
    if (m_picture)
        m_picture->setVisible(showsPicture());
}

void BoardArea::arrange()
{
    if (!isVisible() && !testAttribute(Qt::WA_Resized))
        return; // the first resize is still to come
    const int unit = textSize();
    setFont(scaled(QApplication::font(), static_cast<qreal>(unit) / em(QApplication::font())));

    const bool inLesson = this->inLesson();
    const auto [footer, panel] = inLesson ? m_lesson : m_editor;
    const bool hasFooter = inLesson || (m_padShown && !m_session.isPresenting());
    const bool showsPicture = this->showsPicture();
    showParts(hasFooter);
    // The board gives up a little of its size for a picture before it. Beyond that, the picture stands over
    // the panel.
    const bool isPictureBefore = showsPicture && width() >= widthForPictureBeforeBoard() * 9 / 10;
    updateGeometry();

    const QRect room = rect().adjusted(unit * 2 / 3, unit * 2 / 3, -unit, -unit);
    const int gap = inLesson ? unit : unit * 3 / 2;
    const int footerHeight = hasFooter ? footer->sizeHint().height() : 0;
    const int below = hasFooter ? footerHeight + unit * 3 / 4 : 0;
    m_panelHint = inLesson ? panel->sizeHint().width() : 0;
    const int narrowest = inLesson ? std::max(m_panelHint, room.width() * 2 / 5) : 16 * unit;
    const int side = GridView::fittedSide(
        std::min(room.height() - below, (room.width() - gap - narrowest) / (isPictureBefore ? 2 : 1)));
    const int numbers = qRound(side / (9 + BoardPainter::numberMargin) * BoardPainter::numberMargin);
    const int cells = side - numbers;
    const int before = isPictureBefore ? cells + unit / 2 : 0;
    const int panelWidth =
        std::min(std::max(narrowest, (inLesson ? 38 : (showsPicture && !isPictureBefore ? 30 : 24)) * unit),
                 room.width() - before - side - gap);

    // A lesson's panel needs all the height there is, and its footer all the width.
    QRect all(0, 0, before + side + gap + panelWidth,
              inLesson ? std::min(room.height(), std::max(side + below, 42 * unit)) : side + below);
    all.moveCenter(room.center());
    const bool isPictureOver = showsPicture && !isPictureBefore;
    const int top = all.y() + (all.height() - below - side) / 2;
    if (isPictureBefore)
        m_picture->setGeometry(all.x(), top + numbers, cells, cells);
    all.setLeft(all.left() + before);
    m_grid->setGeometry(all.x(), top, side, side);
    footer->setGeometry(all.x() + numbers, all.bottom() + 1 - footerHeight,
                        (inLesson ? all.width() : side) - numbers, footerHeight);
    QRect beside(QPoint(all.x() + side + gap, inLesson ? all.y() : top + numbers),
                 QPoint(all.right(), inLesson ? all.bottom() - below : room.bottom()));
    if (isPictureOver) {
        const int pictureSide = std::min(beside.width(), (room.height() - numbers) / 2);
        m_picture->setGeometry(beside.x(), room.y() + numbers, pictureSide, pictureSide);
        beside.setTop(m_picture->geometry().bottom() + unit * 2 / 3);
    }
    panel->setGeometry(beside);
}

} // namespace sudoku::ui
