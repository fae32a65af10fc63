#pragma once

#include "core/solver/difficulty.h"
#include "ui/print/board_picture.h"
#include "ui/widgets/progress.h"

#include <QCoreApplication>
#include <QPageSize>

#include <random>

class QPagedPaintDevice;

namespace sudoku::ui {

/// All that is printed: one board or many, and their answers.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::Worksheet)

public:
    struct Exercise {
        BoardPicture task; ///< its title is the caption
        BoardPicture answer;
        /// Shown beside the task's caption. Without one, that is the puzzle's difficulty, which takes time to
        /// find.
        std::optional<QString> remark;
        QString solution;     ///< shown beside the answer's caption, where the picture does not say it all
        QString objection;    ///< why it is not fit to be handed out as a puzzle
        QString verdict;      ///< takes the place of the remark, even without captions
        QStringList findings; ///< the details of the verdict, for a board that has a page to itself
    };

    /// What is printed of the user's own boards.
    struct Content {
        bool cluesOnly;
        bool withVerdict;
    };

    enum class Part { Tasks, Key, TasksAndAnswers };

    QString heading;
    QList<Exercise> exercises;
    int perPage = 4; ///< 1, 2, 4 or 6
    bool withNameLine = true;
    bool withCaptions = true; ///< without them, a board has only its number
    bool isSingle = false;    ///< the only board needs no number
    QPageSize paper{QPageSize::A4};

    static Worksheet ofNewPuzzles(Difficulty difficulty, int count, std::mt19937& random);
    static Worksheet ofDuplicates(int planted, int count, std::mt19937& random);
    /// About half of the boards have one duplicate, and the others have none.
    static Worksheet ofValidOrNot(int count, std::mt19937& random);
    /// The answer is the solution where there is just one, and else the board with its marks. A board with a
    /// doubt is printed as it stands, and is said to be unsure.
    static Worksheet ofBoards(const QList<BoardPicture>& boards, Content content = {true, false});

    /// A line for each of the first exercises that have an objection.
    QStringList objections() const;

    /// `painter` must be active on `device`. Returns false if the user cancels.
    bool print(QPagedPaintDevice& device, QPainter& painter, Part part, const Progress& progress) const;
    /// There is no result if the user cancels.
    std::optional<QByteArray> toPdf(Part part, const Progress& progress = unattended) const;
    /// Returns the first page of the tasks, `height` pixels high.
    QImage firstPage(int height) const;

private:
    /// A key has six boards to a page, and the answers at the back of a booklet have twelve.
    int boardsPerPage(Part part) const;
    /// Paints a page of the tasks, or for any other `part`, a page of its answers.
    void paintPage(QPainter& painter, QRectF room, qsizetype number, Part part) const;
    void paintExercise(QPainter& painter, qsizetype index, const QRectF& slot, bool showsAnswer) const;
};

} // namespace sudoku::ui
