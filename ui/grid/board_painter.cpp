#include "ui/grid/board_painter.h"

#include <QFontMetricsF>
#include <QPagedPaintDevice>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace sudoku::ui {

BoardPainter::BoardPainter(QPainter& painter, const QRectF& grid, const Theme& theme)
    : m_painter(painter)
    , m_grid(grid)
    , m_theme(theme)
    , m_cell(grid.width() / 9)
{
}

void BoardPainter::paintCell(Cell cell, const CellLook& look)
{
    const QRectF rect = rectOf(cell);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.fillRect(rect, fillOf(look));
    if (look.duplicate) {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(m_theme.bad, std::max(1.5, m_cell * 0.036)));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(rect.center(), m_cell * 0.36, m_cell * 0.36);
    }
    paintEntry(rect, look);
    if (look.flagged)
        paintFlag(rect, look);
    if (look.doubtful)
        paintBadge(rect, "?", 0.34);
    else if (look.corrected)
        paintBadge(rect, "✎", 0.34);
}

void BoardPainter::paintOverlay(const Highlights& highlights, bool focused)
{
    // The digits fade, to let the boxes' numbers be read.
    QColor mist = m_theme.surface;
    mist.setAlphaF(0.85F);
    for (const Cell cell : allCells) {
        if (highlights.numbersBoxes && cell != highlights.pointer)
            m_painter.fillRect(rectOf(cell), mist);
    }
    paintLines(1, m_cell * (isOnPaper() ? 0.018 : 0.012), isOnPaper() ? m_theme.quietInk : m_theme.border);
    paintLines(3, std::max(2.0, m_cell * 0.038), highlights.isPreview ? m_theme.warning : m_theme.heavyLine);

    QPen dashes(m_theme.bad, std::max(1.5, m_cell * 0.032), Qt::CustomDashLine, Qt::FlatCap);
    dashes.setDashPattern({3.5, 2.5});
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(dashes);
    std::vector<QRectF> frames;
    frames.reserve(highlights.broken.size());
    for (const Unit unit : highlights.broken)
        frames.push_back(rectOf(unit));
    for (const Cell cell : allCells) {
        if (highlights.blamed.contains(cell))
            frames.push_back(rectOf(cell));
    }
    for (const QRectF& rect : frames) {
        // Qt draws four lines several times as fast as a dashed shape.
        const QRectF frame = rect - QMarginsF(1, 1, 1, 1) * (m_cell * 0.075);
        m_painter.drawLines(QList<QLineF>{{frame.topLeft(), frame.topRight()},
                                          {frame.topRight(), frame.bottomRight()},
                                          {frame.bottomRight(), frame.bottomLeft()},
                                          {frame.bottomLeft(), frame.topLeft()}});
    }

    for (const Unit unit : highlights.outlined)
        paintFrame(rectOf(unit), m_cell * 0.05,
                   QPen(m_theme.accent, m_cell * (highlights.outlined.size() == 1 ? 0.04 : 0.022)));

    paintLabels(highlights);

    const qreal thick = std::max(3.0, m_cell * 0.06);
    if (highlights.pointer && !highlights.ringed.contains(*highlights.pointer))
        paintFrame(rectOf(*highlights.pointer), thick * 0.75, QPen(m_theme.accent, thick * 1.5));
    if (highlights.cursor) {
        const qreal width = focused ? thick : std::max(1.0, m_cell * 0.02);
        paintFrame(rectOf(*highlights.cursor), width / 2, QPen(m_theme.accent, width));
    }
}

void BoardPainter::paintLabels(const Highlights& highlights)
{
    QColor veil = m_theme.accent;
    veil.setAlphaF(0.4F);
    for (int index = 0; index < 9 && highlights.numbersBoxes; ++index) {
        if (const Unit box{UnitKind::Box, index}; !highlights.captions.contains(box.cells()[0]))
            paintDigit(rectOf(box), highlights.firstNumber + index, m_cell * 2.6, QFont::Bold, veil);
    }
    const qreal captionSize = highlights.numbersBoxes ? 0.56 : 0.38;
    for (const auto& [cell, text] : highlights.captions)
        paintSymbol(rectOf(cell), text, m_cell * (text.size() > 3 ? 0.27 : captionSize), QFont::Bold,
                    m_theme.accent);
    // A change stands on its cell's lower right corner, in the gap between four digits.
    for (const auto& [cell, text] : highlights.changes) {
        const QPointF corner = rectOf(cell).bottomRight() - QPointF(0.42, 0.3) * m_cell;
        paintBadge({std::min(corner.x(), m_grid.right() - 0.85 * m_cell),
                    std::min(corner.y(), m_grid.bottom() - 0.55 * m_cell), m_cell, m_cell},
                   text, 0.52);
    }
}

void BoardPainter::paintNumber(const QRectF& rect, int number)
{
    paintDigit(rect, number,
               std::max({10.0, m_cell * 0.23, std::min(m_cell * 0.4, em(m_painter.font()) * 0.9)}),
               QFont::Normal, m_theme.quietInk);
}

void BoardPainter::paintBanner(const QRectF& rect, const QString& text)
{
    m_painter.fillRect(rect, m_theme.warning);
    paintSymbol(rect, text, rect.height() * 0.68, QFont::Bold, m_theme.surface);
}

bool BoardPainter::isOnPaper() const
{
    return dynamic_cast<QPagedPaintDevice*>(m_painter.device()) != nullptr;
}

QRectF BoardPainter::rectOf(Cell cell) const
{
    return {m_grid.left() + cell.column() * m_cell, m_grid.top() + cell.row() * m_cell, m_cell, m_cell};
}

QRectF BoardPainter::rectOf(Unit unit) const
{
    return rectOf(unit.cells().front()).united(rectOf(unit.cells().back()));
}

QColor BoardPainter::fillOf(const CellLook& look) const
{
    if (look.duplicate)
        return m_theme.badFill;
    if (look.flagged || look.doubtful)
        return m_theme.warningFill;
    switch (look.tint) {
    case Tint::None:
        break;
    case Tint::Peer:
        return m_theme.peerFill;
    case Tint::Twin:
        return m_theme.twinFill;
    case Tint::Read:
        return m_theme.readFill;
    case Tint::Changed:
        return m_theme.warningFill;
    case Tint::Cursor:
        return m_theme.accentFill;
    }
    return m_theme.surface;
}

void BoardPainter::paintEntry(const QRectF& rect, const CellLook& look)
{
    if (const auto digit = look.content.digit) {
        QColor ink = look.besideClues && !look.content.locked ? m_theme.accent : m_theme.ink;
        if (look.duplicate || look.tint == Tint::Read)
            ink = look.duplicate ? m_theme.bad : m_theme.quietInk;
        const bool bold =
            look.besideClues ? look.content.locked : look.duplicate || look.tint == Tint::Changed;
        paintDigit(rect, digit->value(), m_cell * 0.56, bold ? QFont::Bold : QFont::Normal, ink);
    }
    paintNotes(rect, look);
}

void BoardPainter::paintNotes(const QRectF& rect, const CellLook& look)
{
    const qreal side = m_cell * 0.29;
    for (const Digit note : allDigits) {
        const int row = (note.value() - 1) / 3;
        const QPointF offset((note.value() - 1) % 3 - 1.5, row - 1.5);
        const QRectF place(rect.center() + offset * side, QSizeF(side, side));
        const bool isStruck = look.struckNotes.contains(note);
        const bool isLit = look.litNotes.contains(note) && !isStruck;
        m_painter.setRenderHint(QPainter::Antialiasing);
        if (isLit) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_theme.accent);
            m_painter.drawRoundedRect(place, side / 4, side / 4);
        }
        if (isLit || isStruck)
            paintDigit(place, note.value(), side * 0.9, QFont::Bold, isLit ? m_theme.surface : m_theme.bad);
        else if (look.content.notes.contains(note))
            paintDigit(place, note.value(), side * (look.smallNotes ? 0.7 : 0.9), QFont::Normal,
                       m_theme.quietInk);
        if (isStruck) {
            m_painter.setPen(QPen(m_theme.bad, side * 0.08));
            m_painter.drawLine(place.bottomLeft(), place.topRight());
        }
    }
}

void BoardPainter::paintFlag(const QRectF& rect, const CellLook& look)
{
    const qreal side = m_cell * (look.proposal ? 0.6 : 0.32);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.warning);
    m_painter.drawPolygon(
        QPolygonF({rect.topRight(), rect.topRight() - QPointF(side, 0), rect.topRight() + QPointF(0, side)}));
    if (look.proposal)
        paintDigit({rect.right() - side * 0.62, rect.top() + side * 0.02, side * 0.6, side * 0.6},
                   look.proposal->value(), side * 0.46, QFont::Bold, m_theme.surface);
}

void BoardPainter::paintBadge(const QRectF& rect, const QString& text, qreal size)
{
    const qreal side = m_cell * size;
    const QRectF badge(rect.topLeft() + QPointF(1, 1) * m_cell * (text.size() > 1 ? 0.01 : 0.04),
                       QSizeF(side * std::min(3.4, 0.42 + 0.58 * static_cast<qreal>(text.size())), side));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.warning);
    m_painter.drawRoundedRect(badge, side / 2, side / 2);
    paintSymbol(badge, text, side * 0.85, QFont::Bold, m_theme.surface);
}

void BoardPainter::paintLines(int step, qreal width, const QColor& colour)
{
    // Lines are placed in whole device pixels, so that they are crisp and equally thick at any scale.
    const QTransform toDevice = m_painter.deviceTransform();
    const QTransform fromDevice = toDevice.inverted();
    const QRect grid = toDevice.mapRect(m_grid).toRect();
    const int thickness = std::max(1, qRound(width * toDevice.m11()));

    // A print preview shrinks the page, and would drop the lines that fall between its pixels.
    m_painter.setRenderHint(QPainter::Antialiasing, isOnPaper());
    for (int line = 0; line <= 9; line += step) {
        const int offset = std::clamp(qRound((grid.width() * line / 9.0) - thickness / 2.0), 0,
                                      std::max(0, grid.width() - thickness));
        m_painter.fillRect(fromDevice.mapRect(QRectF(grid.x() + offset, grid.y(), thickness, grid.height())),
                           colour);
        m_painter.fillRect(fromDevice.mapRect(QRectF(grid.x(), grid.y() + offset, grid.width(), thickness)),
                           colour);
    }
}

void BoardPainter::paintFrame(const QRectF& rect, qreal inset, const QPen& pen)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), m_cell * 0.06, m_cell * 0.06);
}

void BoardPainter::paintDigit(const QRectF& rect, int digit, qreal size, QFont::Weight weight,
                              const QColor& colour)
{
    paintSymbol(rect, QString::number(digit), size, weight, colour);
}

void BoardPainter::paintSymbol(const QRectF& rect, const QString& symbol, qreal size, QFont::Weight weight,
                               const QColor& colour)
{
    QFont font = m_painter.font();
    font.setPixelSize(std::max(1, qRound(size)));
    font.setWeight(weight);
    m_painter.setFont(font);
    m_painter.setPen(colour);

    // Digits have no descenders, so centring the line of text would set them too high or too low.
    const QFontMetricsF metrics(font, m_painter.device());
    m_painter.drawText(
        rect.center() + QPointF(-metrics.horizontalAdvance(symbol) / 2, metrics.capHeight() / 2), symbol);
}

} // namespace sudoku::ui
