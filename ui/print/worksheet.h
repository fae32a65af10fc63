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
        BoardPicture task; ///< its title is the caption
        BoardPicture answer;
        QString remark;    ///< shown beside the task's caption: its difficulty, or what to look for
        QString solution;  ///< shown beside the answer's caption, where the picture does not say it all
        QString objection; ///< why it is not fit to be handed out as a puzzle
    };

    QString heading;
    QList<Exercise> exercises;
    int perPage = 2; ///< 1, 2 or 4
    bool withKey = true;
    bool withNameLine = true;
    bool withCaptions = true; ///< without them, a board has only its number

    static Worksheet ofNewPuzzles(Difficulty difficulty, int count, std::mt19937& random);
    static Worksheet ofDuplicates(int planted, int count, std::mt19937& random);
    /// About half of the boards have one duplicate, and the others have none.
    static Worksheet ofValidOrNot(int count, std::mt19937& random);
    /// The answer is the solution where there is just one, and else the board with its marks.
    static Worksheet ofBoards(const QList<BoardPicture>& boards);

    /// A line for each exercise that has an objection.
    QStringList objections() const;

    bool print(QPagedPaintDevice& device) const;
};

} // namespace sudoku::ui
