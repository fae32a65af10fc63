#pragma once

#include "ui/lesson/lesson.h"

#include <QWidget>

namespace sudoku::ui {

class Session;

/// Shows the method's code above the live values. It scrolls to keep the current lines in view.
class CodeView : public QWidget
{
    Q_OBJECT

public:
    CodeView(const Session& session, const Lesson& lesson, QWidget* parent = nullptr);

    /// Returns the text size in pixels. While presenting it is never less than a back row can read.
    int textSize() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void refresh();
    int linesInView() const;
    int firstInView() const;

    const Session& m_session;
    const Lesson& m_lesson;
    QList<int> m_current;
    QStringList m_values;
    int m_scrolled = 0; ///< lines scrolled by the wheel; reset at the next step
};

/// The least size of text that is legible from the back of a room, on a screen that `widget`'s window fills.
inline int legibleSize(const QWidget& widget)
{
    return (widget.window()->height() + 31) / 32;
}

} // namespace sudoku::ui
