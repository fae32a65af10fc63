#pragma once

#include "core/io/record.h"

#include <QDialog>

namespace sudoku::ui {

/// Says why a text gave no board, and shows the offending line with the place marked. If only some cells are
/// bad it offers to go on with those empty, and is then accepted.
class ReadErrorDialog : public QDialog
{
    Q_OBJECT

public:
    /// `text` is the open input that the error came from.
    ReadErrorDialog(QWidget* parent, const QString& headline, const io::ReadError& error, QIODevice& text);

    /// Shows the dialog for a record of a file. True if the user wants the cells that could be read.
    static bool askAboutFile(QWidget* parent, const QString& path, const io::ReadError& error);
};

} // namespace sudoku::ui
