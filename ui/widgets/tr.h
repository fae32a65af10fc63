#pragma once

#include <QCoreApplication>

namespace sudoku::ui {

/// Translates the texts of functions, and of classes that only one file knows.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::Tr)
};

} // namespace sudoku::ui
