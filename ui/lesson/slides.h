#pragma once

#include "core/methods/method.h"

#include <QList>
#include <QString>

namespace sudoku::ui {

/// What one press of Page Down shows in the guided lesson.
struct Slide {
    enum View : std::uint8_t { Question, Marks, DeadCell, Plain, Steps, Input, Comparison };

    QString title;
    QString text;
    Board board;
    View view = Question;
    Method method = Method::Passes;
    int position = 0;          ///< in the method's steps
    QStringList tags;          ///< of the code lines to mark, if they are not the step's own
    QByteArray input;          ///< the whole text that an Input slide's program reads
    Cell cellRead;             ///< the last cell that this program has read
    int firstNumber = 1;       ///< of the rows and columns; 0 from the first slide with code on
    bool isBeforeStep = false; ///< the memory is shown as it was before the step
    bool hidesAnswer = false;
    bool hidesBox = false;
    bool numbersBoxes = false;

    bool showsOnlyBoard() const { return view < Steps; }
};

/// Returns the slides of resources/lesson/guided.json.
QList<Slide> slidesIn(const QString& language);

} // namespace sudoku::ui
