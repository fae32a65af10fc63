#pragma once

#include <QPainter>

#include <functional>

class QPagedPaintDevice;

namespace sudoku::ui {

/// A painter on paper that measures in points, whatever the device's resolution.
class Page
{
public:
    explicit Page(QPagedPaintDevice& device);

    QPainter& painter() { return m_painter; }
    /// Returns the area within the margins.
    QRectF room() const { return m_room; }

    /// Writes wrapping text at the top of `rect`. Returns where the next text can start.
    qreal write(const QRectF& rect, const QString& text, int size, QFont::Weight weight = QFont::Normal);
    qreal heightOf(const QString& text, qreal width, int size);
    /// Writes a line with two labelled blanks, the first wider. Returns where the next text can start.
    qreal writeBlanks(const QRectF& rect, const QString& first, const QString& second);
    /// Writes `text` in the bottom margin.
    void writeFooter(const QString& text);

private:
    void useFont(int size, QFont::Weight weight = QFont::Normal);

    QPainter m_painter;
    QRectF m_room;
};

using PrintJob = std::function<bool(QPagedPaintDevice&)>;

/// Returns what `job` prints, as a PDF in the paper size of the user's country.
QByteArray pdfOf(const PrintJob& job, const QString& title);

} // namespace sudoku::ui
