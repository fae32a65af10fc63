#pragma once

#include "core/methods/method.h"

#include <QObject>

namespace sudoku::ui {

/// What one press of Page Down shows in the guided lesson.
struct Slide {
    enum View : std::uint8_t { Question, Marks, DeadCell, Plain, Steps, Comparison };

    QString text;          ///< empty where the step's own sentence is shown
    QString example;       ///< the id of its board
    bool isFooled = false; ///< the board is the example, changed to fool the sum
    View view = Question;
    Method method = Method::Passes;
    int position = 0;        ///< the position in the Lesson
    bool isQuestion = false; ///< so nothing may give the answer away
    bool hidesBox = false;

    Board board() const;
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
