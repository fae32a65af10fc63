#include "ui/picture/corner_editor.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace sudoku::ui {

namespace {

std::optional<QPointF> stepOf(const QKeyEvent& event)
{
    const qreal length = event.modifiers().testFlag(Qt::ShiftModifier) ? 20 : 2;
    switch (event.key()) {
    case Qt::Key_Left:
        return QPointF(-length, 0);
    case Qt::Key_Right:
        return QPointF(length, 0);
    case Qt::Key_Up:
        return QPointF(0, -length);
    case Qt::Key_Down:
        return QPointF(0, length);
    default:
        return std::nullopt;
    }
}

} // namespace

CornerEditor::CornerEditor(const io::Picture& picture, QWidget* parent)
    : QWidget(parent)
    , m_page(QImage::fromData(picture.page, "jpeg"))
{
    const qreal inset = std::min(m_page.width(), m_page.height()) / 8.0;
    const QRectF middle = QRectF(m_page.rect()).adjusted(inset, inset, -inset, -inset);
    m_corners = picture.hasGrid() ? picture.cornersOf(0, 0, 9)
                                  : io::Corners{middle.topLeft(), middle.topRight(), middle.bottomRight(),
                                                middle.bottomLeft()};
    m_quarters = qRound(QLineF(m_corners[0], m_corners[1]).angle() / 90) % 4;

    const std::array names{tr("Top left corner"), tr("Top right corner"), tr("Bottom right corner"),
                           tr("Bottom left corner")};
    for (std::size_t corner = 0; corner < names.size(); ++corner) {
        auto* handle = m_handles[corner] = new QWidget(this);
        handle->setAccessibleName(names[corner]);
        handle->setFocusPolicy(Qt::StrongFocus);
        handle->setCursor(Qt::SizeAllCursor);
        handle->resize(QSize(2, 2) * em(font()));
        handle->installEventFilter(this);
    }
    setMinimumSize(QSize(16, 12) * em(font()));
}

std::optional<io::Corners> CornerEditor::ask(const io::Picture& picture, QWidget* window)
{
    QDialog dialog(window);
    dialog.setObjectName("cornerDialog");
    dialog.setWindowTitle(tr("Place the Corners"));
    auto* help =
        new QLabel(tr("Turn the picture upright, and drag the four handles to the corners of the grid. "
                      "Or choose a handle with Tab, and move it with the arrow keys; Shift is faster."));
    help->setWordWrap(true);
    auto* editor = new CornerEditor(picture);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(help);
    column->addWidget(editor, 1);
    QDialogButtonBox* buttons = addButtons(dialog, QDialogButtonBox::Cancel);
    QPushButton* read = buttons->addButton(tr("Read"), QDialogButtonBox::AcceptRole);
    connect(buttons->addButton(tr("Turn &Left"), QDialogButtonBox::ResetRole), &QPushButton::clicked, editor,
            [editor] { editor->turn(3); });
    connect(buttons->addButton(tr("Turn &Right"), QDialogButtonBox::ResetRole), &QPushButton::clicked, editor,
            [editor] { editor->turn(1); });
    connect(editor, &CornerEditor::changed, read, [=] { read->setEnabled(editor->isUsable()); });
    read->setDefault(true);
    return dialog.exec() == QDialog::Accepted ? std::optional(editor->corners()) : std::nullopt;
}

bool CornerEditor::isUsable() const
{
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [this](int corner) {
        const QPointF in = m_corners[(corner + 1) % 4] - m_corners[corner];
        const QPointF out = m_corners[(corner + 2) % 4] - m_corners[(corner + 1) % 4];
        return in.x() * out.y() > in.y() * out.x();
    });
}

void CornerEditor::turn(int quarters)
{
    m_quarters = (m_quarters + quarters) % 4;
    std::ranges::rotate(m_corners, m_corners.end() - quarters);
    placeHandles();
}

QSize CornerEditor::sizeHint() const
{
    return QSize(50, 38) * em(font());
}

void CornerEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(pageToWidget());
    painter.drawImage(0, 0, m_page);
    painter.resetTransform();

    const QPolygonF outline =
        pageToWidget().map(QPolygonF({m_corners[0], m_corners[1], m_corners[2], m_corners[3]}));
    const QColor colour = isUsable() ? Theme::light().accent : Theme::light().bad;
    QTransform grid;
    const bool hasLines = isUsable() && QTransform::squareToQuad(outline, grid);
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(colour, 2)}) {
        painter.setPen(pen);
        painter.drawPolygon(outline);
        for (int third = 1; third < 3 && hasLines; ++third) {
            painter.drawLine(grid.map(QLineF(third / 3.0, 0, third / 3.0, 1)));
            painter.drawLine(grid.map(QLineF(0, third / 3.0, 1, third / 3.0)));
        }
    }
    for (std::size_t corner = 0; corner < m_handles.size(); ++corner) {
        const bool hasFocus = m_handles[corner]->hasFocus();
        const qreal radius = em(font()) * (hasFocus ? 0.8 : 0.5);
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(colour);
        painter.drawEllipse(outline[static_cast<qsizetype>(corner)], radius, radius);
    }
}

void CornerEditor::resizeEvent(QResizeEvent* /*event*/)
{
    placeHandles();
}

bool CornerEditor::eventFilter(QObject* watched, QEvent* event)
{
    const auto corner = static_cast<std::size_t>(std::ranges::find(m_handles, watched) - m_handles.begin());
    const std::optional<QPointF> step =
        event->type() == QEvent::KeyPress ? stepOf(*static_cast<QKeyEvent*>(event)) : std::nullopt;
    if (step)
        moveCorner(corner, pageToWidget().map(m_corners[corner]) + *step);
    else if (event->type() == QEvent::MouseMove)
        moveCorner(corner, m_handles[corner]->mapToParent(static_cast<QMouseEvent*>(event)->position()));
    else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    // A handle gets the moves of a drag only if it takes the press.
    return step || event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove;
}

QTransform CornerEditor::pageToWidget() const
{
    const QSizeF turned = m_quarters % 2 == 0 ? m_page.size() : m_page.size().transposed();
    const QSizeF room = size() - m_handles[0]->size();
    const qreal scale = std::min(room.width() / turned.width(), room.height() / turned.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .rotate(90 * m_quarters)
        .translate(-m_page.width() / 2.0, -m_page.height() / 2.0);
}

void CornerEditor::moveCorner(std::size_t corner, QPointF inWidget)
{
    const QPointF point = pageToWidget().inverted().map(inWidget);
    m_corners[corner] = {std::clamp<qreal>(point.x(), 0, m_page.width()),
                         std::clamp<qreal>(point.y(), 0, m_page.height())};
    placeHandles();
}

void CornerEditor::placeHandles()
{
    for (std::size_t corner = 0; corner < m_handles.size(); ++corner)
        m_handles[corner]->move(pageToWidget().map(m_corners[corner]).toPoint()
                                - m_handles[corner]->rect().center());
    update();
    emit changed();
}

} // namespace sudoku::ui
