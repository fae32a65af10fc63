#pragma once

#include "core/io/safe_save.h"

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
void showSaveError(QWidget* parent, const QString& path, const io::SaveError& error);

/// Writes the file safely, or says why not.
bool writeFile(QWidget* parent, const QString& path, const QByteArray& bytes);

/// Empty if the user cancels. A name without a suffix gets that of `suggestion`.
QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                          const QString& filter);

/// Where file dialogs start.
QString lastFolder();
void setLastFolder(const QString& folder);

} // namespace sudoku::ui
