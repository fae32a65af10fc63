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
    ReadErrorDialog(QWidget* parent, const QString& headline, const io::Diagnostic& error);
};

} // namespace sudoku::ui
