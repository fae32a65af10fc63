#include "ui/window/board_area.h"

#include "ui/grid/board_painter.h"
#include "ui/grid/grid_view.h"
#include "ui/widgets/window_size.h"

#include <QApplication>
#include <QPainter>
#include <QScreen>

#include <algorithm>

namespace sudoku::ui {

BoardArea::BoardArea(const Session& session, GridView* grid, Surround editor, QWidget* picture)
    : m_session(session)
    , m_grid(grid)
    , m_editor(editor)
    , m_picture(picture)
{
    setAttribute(Qt::WA_OpaquePaintEvent); // or the window would first paint its own background under it
    for (QWidget* part : QWidgetList{grid, editor.footer, editor.panel, picture})
        part->setParent(this);
    picture->hide();
    for (const auto change : {&Session::modeChanged, &Session::presentingChanged})
        connect(&session, change, this, &BoardArea::arrange);
    connect(&session, &Session::boardChanged, this, &BoardArea::onPictureChanged);
}

void BoardArea::setLesson(Surround lesson)
{
    m_lesson = lesson;
    arrange();
}

void BoardArea::setPictureHidden(bool hidden)
{
    m_isPictureHidden = hidden;
    onPictureChanged();
}

void BoardArea::onPictureChanged()
{
    if (m_picture->isHidden() != showsPicture())
        return;
    // The picture takes new room where the screen has it, and not the board's.
    if (const int missing = widthForPictureBeforeBoard() - width();
        showsPicture() && missing > 0 && window()->width() < screen()->availableSize().width())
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
                            .united(m_lesson.header->geometry())
                            .adjusted(-margin, -margin, margin, margin / 2)
                            .intersected(rect());
    QImage image(shown.size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    render(&image, {}, shown);
    return image;
}

bool BoardArea::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest && inLesson() && lessonHint() != m_lessonHint)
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
    return !m_isPictureHidden && !inLesson() && !m_session.active().picture().page.isEmpty();
}

int BoardArea::widthForPictureBeforeBoard() const
{
    // Two boards, each as high as the room over the pad; the narrowest panel; and the gaps.
    return 2 * (height() - 5 * textSize()) + 24 * textSize();
}

int BoardArea::textSize() const
{
    // The area, in ems, that each use is designed for.
    const QSize presented = inLesson() ? QSize(54, 39) : QSize(46, 30);
    const QSize designed = m_session.isPresenting() ? presented : QSize(64, 45);
    const int usual = em(QApplication::font());
    const int fitting = std::max(usual, std::min(width() / designed.width(), height() / designed.height()));
    // Only a class needs text that is much larger than that of the list and the menus.
    return m_session.isPresenting() || inLesson() ? fitting : std::min(fitting, usual * 4 / 3);
}

QSize BoardArea::lessonHint() const
{
    return {m_lesson.panel->sizeHint().width(), m_lesson.header->sizeHint().height()};
}

void BoardArea::arrange()
{
    if (!isVisible() && !testAttribute(Qt::WA_Resized))
        return; // the first resize is still to come
    const int unit = textSize();
    setFont(scaled(QApplication::font(), static_cast<qreal>(unit) / em(QApplication::font())));

    m_editor.footer->setVisible(m_padShown && !m_session.isPresenting() && !inLesson());
    m_editor.panel->setVisible(!inLesson());
    for (QWidget* part : {m_lesson.header, m_lesson.footer, m_lesson.panel}) {
        if (part)
            part->setVisible(inLesson());
    }
    m_picture->setVisible(showsPicture());
    updateGeometry();

    const QRect room = rect().adjusted(unit * 2 / 3, unit * 2 / 3, -unit, -unit);
    if (inLesson())
        arrangeLesson(room, unit);
    else
        arrangeEditor(room, unit);
}

void BoardArea::arrangeEditor(const QRect& room, int unit)
{
    // The board gives up a little of its size for a picture before it. Beyond that, the picture stands over
    // the panel.
    const bool isPictureBefore = showsPicture() && width() >= widthForPictureBeforeBoard() * 9 / 10;
    const bool isPictureOver = showsPicture() && !isPictureBefore;
    const bool hasFooter = !m_editor.footer->isHidden();
    const int gap = unit * 3 / 2;
    const int footerHeight = hasFooter ? m_editor.footer->sizeHint().height() : 0;
    const int below = hasFooter ? footerHeight + unit * 3 / 4 : 0;
    const int side = GridView::fittedSide(
        std::min(room.height() - below, (room.width() - gap - 19 * unit) / (isPictureBefore ? 2 : 1)));
    const int numbers = qRound(side / (9 + BoardPainter::numberMargin) * BoardPainter::numberMargin);
    const int cells = side - numbers;
    const int before = isPictureBefore ? cells + unit / 2 : 0;
    const int panelWidth = std::min((isPictureOver ? 30 : 24) * unit, room.width() - before - side - gap);

    QRect all(0, 0, before + side + gap + panelWidth, side + below);
    all.moveCenter(room.center());
    if (isPictureBefore)
        m_picture->setGeometry(all.x(), all.y() + numbers, cells, cells);
    all.setLeft(all.left() + before);
    m_grid->setGeometry(all.x(), all.y(), side, side);
    m_editor.footer->setGeometry(all.x() + numbers, all.bottom() + 1 - footerHeight, cells, footerHeight);
    QRect beside(QPoint(all.x() + side + gap, all.y() + numbers), QPoint(all.right(), room.bottom()));
    if (isPictureOver) {
        const int pictureSide = std::min(beside.width(), (room.height() - numbers) / 2);
        m_picture->setGeometry(beside.x(), room.y() + numbers, pictureSide, pictureSide);
        beside.setTop(m_picture->geometry().bottom() + unit * 2 / 3);
    }
    m_editor.panel->setGeometry(beside);
}

void BoardArea::arrangeLesson(const QRect& room, int unit)
{
    // The header's height depends on its width.
    m_lesson.header->setGeometry(room.x(), room.y(), room.width(), m_lesson.header->height());
    m_lessonHint = lessonHint();
    m_lesson.header->resize(room.width(), m_lessonHint.height());
    const int footerHeight = m_lesson.footer->sizeHint().height();
    m_lesson.footer->setGeometry(room.x(), room.bottom() + 1 - footerHeight, room.width(), footerHeight);

    const QRect middle = room.adjusted(0, m_lessonHint.height() + unit / 2, 0, -footerHeight - unit / 2);
    const int side =
        GridView::fittedSide(std::min(middle.height(), middle.width() - unit - m_lessonHint.width()));
    const int panelWidth = std::min(std::max(m_lessonHint.width(), 40 * unit), middle.width() - unit - side);
    const int left = middle.x() + (middle.width() - side - unit - panelWidth) / 2;
    m_grid->setGeometry(left, middle.y() + (middle.height() - side) / 2, side, side);
    m_lesson.panel->setGeometry(left + side + unit, middle.y(), panelWidth, middle.height());
}

} // namespace sudoku::ui
