#pragma once

#include <QList>

class QAction;
class QWidget;

namespace sudoku::ui {

class Lesson;

// Each of these widgets follows the lesson by itself.

/// The top of a lesson: the slide's title and number, or else a button for each of `views`; and the
/// narration.
QWidget* createLessonHeader(const Lesson& lesson, const QList<QAction*>& views, QWidget* parent);

/// The panel beside the board: the current step's code and memory, the comparison, or a slide's text. Each of
/// `codeCommands` gets a button under the code, except while presenting.
QWidget* createLessonPanel(Lesson& lesson, const QList<QAction*>& codeCommands, QWidget* parent);

/// The bar under the lesson, with a button for each of `commands`, the slider and the speed.
QWidget* createTransportBar(Lesson& lesson, const QList<QAction*>& commands, QWidget* parent);

/// Compares every method on three boards at once: a valid puzzle, a solved board, and one that fools the sum.
/// On any one of them alone, a wrong method could look best. Outside a slide, the board on show has a column
/// too.
QWidget* createComparison(const Lesson& lesson, QWidget* parent);

} // namespace sudoku::ui
