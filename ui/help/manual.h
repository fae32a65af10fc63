#pragma once

#include <QStringList>

class QWidget;

namespace sudoku::ui {

/// Returns the file names of the users' pages in docs/, which are built into the program. They are in
/// English.
QStringList manualPages();

/// Shows those pages in a window of their own, or brings that to the front.
void showManual(QWidget* window);

} // namespace sudoku::ui
