#pragma once

#include "core/methods/method.h"
#include "ui/lesson/reading.h"

#include <QObject>

namespace sudoku::ui {

/// What one press of Page Down shows in the guided lesson.
struct Slide {
    enum View : std::uint8_t { Question, Marks, DeadCell, Plain, Steps, Input, Comparison };

    QString title;
    QString text;
    Board board;
    bool isFooled = false; ///< the board is the solved example, changed to fool the sum
    View view = Question;
    Method method = Method::Passes;
    int position = 0;               ///< the position in the Lesson
    std::optional<Reading> reading; ///< for the view of the input
    QString linePattern; ///< if it is set, it matches the code lines to mark in place of the step's
    bool hidesAnswer = false;
    bool hidesBox = false;
    bool numbersBoxes = false;

    bool showsOnlyBoard() const { return view < Steps; }
};

/// The slides of resources/lesson/guided.json, and which of them is on show.
class Guide : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    static QList<Slide> slidesIn(const QString& language);

    /// Resumes at the slide where it was stopped, unless that was the last.
    void start();
    void stop();
    /// Returns null unless the guide is running.
    const Slide* slide() const { return m_isRunning ? &m_slides[m_index] : nullptr; }

    int index() const { return m_index; }
    int size() const { return static_cast<int>(m_slides.size()); }
    void seek(int index);

signals:
    void changed();

private:
    QList<Slide> m_slides;
    int m_index = 0;
    bool m_isRunning = false;
};

} // namespace sudoku::ui
