#pragma once

#include "core/solver/difficulty.h"
#include "ui/print/board_picture.h"
#include "ui/print/page.h"

#include <QCoreApplication>

#include <random>

namespace sudoku::ui {

/// Boards to hand out, and their answers.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::Worksheet)

public:
    struct Exercise {
        BoardPicture task; ///< its title is the caption
        BoardPicture answer;
        /// Shown beside the task's caption. Without one, that is the puzzle's difficulty, which takes time to
        /// find.
        std::optional<QString> remark;
        QString solution;  ///< shown beside the answer's caption, where the picture does not say it all
        QString objection; ///< why it is not fit to be handed out as a puzzle
    };

    enum class Part { Tasks, Key, TasksAndAnswers };

    QString heading;
    QList<Exercise> exercises;
    int perPage = 4; ///< 1, 2, 4 or 6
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

    /// A key has six boards to a page, and the answers at the back of a booklet have twelve. The job refers
    /// to this worksheet.
    PrintJob jobFor(Part part) const;
    /// Returns the first page of the tasks, `height` pixels high.
    QImage firstPage(int height) const;

private:
    /// Paints the page that starts with the exercise `first`, and has room for `count`.
    void paintPage(Page& page, qsizetype first, int count, bool showsAnswers) const;
};

} // namespace sudoku::ui
