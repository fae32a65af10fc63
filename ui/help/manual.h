#pragma once

#include <QDialog>

namespace sudoku::ui {

/// The users' pages of docs/, which are built into the program. They are in English.
class Manual : public QDialog
{
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// Returns the pages' file names in docs/, in the order of the list.
    static QStringList pages();
};

} // namespace sudoku::ui
