#pragma once

#include <QImage>

#include <functional>

class QMenu;
class QWidget;

namespace sudoku::ui {

struct Workspace;

/// Adds Print, and the copy of the board as an image. During a lesson, that is `lessonImage`.
void addPrintActions(QMenu* fileMenu, QMenu* copyAsMenu, Workspace& workspace, QWidget* window,
                     const std::function<QImage()>& lessonImage);

void addWorksheetActions(QMenu* classroomMenu, QMenu* listMenu, Workspace& workspace, QWidget* window);

} // namespace sudoku::ui
