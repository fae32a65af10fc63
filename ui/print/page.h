#pragma once

#include "ui/widgets/progress.h"

#include <QPageSize>
#include <QPainter>

#include <optional>

class QPagedPaintDevice;

namespace sudoku::ui {

/// A painter on paper that measures in points, whatever the device's resolution.
class Page
{
public:
    explicit Page(QPaintDevice& device);

    QPainter& painter() { return m_painter; }
    /// Returns the area within the margins.
    QRectF room() const { return m_room; }

    /// Writes wrapping text at the top of `rect`. Returns where the next text can start.
    qreal write(const QRectF& rect, const QString& text, int size, QFont::Weight weight = QFont::Normal);
    /// Writes one line in `rect`: `text` at its left, smaller or cut short if need be, and `aside` at its
    /// right.
    void writeCaption(const QRectF& rect, const QString& text, const QString& aside, int size);
    /// Writes a line with two labelled blanks, the first wider. Returns where the next text can start.
    qreal writeBlanks(const QRectF& rect, const QString& first, const QString& second);
    /// Writes `text` in the bottom margin.
    void writeFooter(const QString& text);

private:
    void useFont(int size, QFont::Weight weight = QFont::Normal);

    QPainter m_painter;
    QRectF m_room;
};

/// Returns false if the device cannot be painted on, or if the user cancels through the Progress.
using PrintJob = std::function<bool(QPagedPaintDevice&, const Progress&)>;

/// The paper size of the user's country.
QPageSize usualPaper();

/// Returns what `job` prints as a PDF, unless it is cancelled.
std::optional<QByteArray> pdfOf(const PrintJob& job, const QString& title,
                                const Progress& progress = unattended);

} // namespace sudoku::ui
