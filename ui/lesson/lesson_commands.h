#pragma once

#include <QList>

class QAction;
class QMenu;

namespace sudoku::ui {

class Lesson;

/// What can be done in a lesson, each with its key. Buttons and the menus share these.
struct LessonCommands {
    QList<QAction*> views;     ///< one for each method, and then the comparison
    QList<QAction*> transport; ///< Start, Back, Play, Step, Next Unit and End
    QList<QAction*> code;      ///< the next language, and Copy Code
};

/// Adds the menus Lesson Controls and Code, and the copy of the board as an array.
LessonCommands addLessonCommands(QMenu* menu, QMenu* copyAsMenu, Lesson& lesson);

} // namespace sudoku::ui
