#pragma once

#include "core/rules/board.h"

#include <QCoreApplication>

namespace sudoku::ui {

/// A board that comes with the program, from resources/examples.
struct Example {
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::Example)

public:
    QString id; ///< its file's name, without the suffix
    QString name;
    QString lesson; ///< what it teaches, in a line

    static QList<Example> all();
    static Board boardOf(const QString& id);
    /// Returns a solved board, changed in four cells to fool the sum. For the solved example they lie far
    /// apart.
    static std::optional<Board> fooled(const Board& solved);
};

} // namespace sudoku::ui
