#pragma once

#include "core/solver/difficulty.h"
#include "ui/print/board_picture.h"

#include <QCoreApplication>

#include <random>

namespace sudoku::ui {

/// Boards to hand out, and after them their answers.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::Worksheet)

public:
    struct Exercise {
        BoardPicture task;
        BoardPicture answer;
    };

    QString heading;
    QList<Exercise> exercises;
    int perPage = 2; ///< 1, 2 or 4
    bool withKey = true;

    static Worksheet ofNewPuzzles(Difficulty difficulty, int count, std::mt19937& random);
    static Worksheet ofDuplicates(int planted, int count, std::mt19937& random);
    /// The answer is the solution where there is just one, and else the board with its marks.
    static Worksheet ofBoards(const QList<BoardPicture>& boards);

    bool print(QPagedPaintDevice& device) const;
};

} // namespace sudoku::ui
