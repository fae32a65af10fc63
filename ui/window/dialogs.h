#pragma once

#include <QMessageBox>

namespace sudoku::ui {

/// A message box that shows its text as it stands: a file's name or content must never pass for markup.
class PlainMessageBox : public QMessageBox
{
    Q_OBJECT

public:
    PlainMessageBox(QWidget* parent, Icon icon, const QString& headline, const QString& detail,
                    StandardButtons buttons = Ok);
};

void showProblem(QWidget* parent, const QString& headline, const QString& detail);

} // namespace sudoku::ui
