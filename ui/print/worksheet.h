#pragma once

#include "core/solver/generator.h"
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
        /// Shown beside the caption. Without one, that is the puzzle's difficulty, which takes time to find.
        std::optional<QString> remark;
        QString solution;     ///< the answer's verdict, where its picture does not say it all
        QString objection;    ///< why it is not fit to be handed out as a puzzle
        QString verdict;      ///< takes the place of the remark, even without captions
        QStringList findings; ///< the details of the verdict, for a board that has a page to itself
    };

    /// What is printed of the user's own boards.
    struct Content {
        bool cluesOnly;
        bool withVerdict;
    };

    QString heading;
    QList<Exercise> exercises;
    int perPage = 4;
    bool withAnswers = false; ///< at the back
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
    /// Returns the answers as a worksheet of their own.
    Worksheet key(int answersPerPage = 6) const;

    /// `painter` must be active on `device`. Returns false if the user cancels.
    bool print(QPagedPaintDevice& device, QPainter& painter, const Progress& progress) const;
    /// There is no result if the user cancels.
    std::optional<QByteArray> toPdf(const Progress& progress = unattended) const;
    /// Returns the first page, `height` pixels high.
    QImage firstPage(int height) const;

private:
    qsizetype pageCount() const { return (exercises.size() + perPage - 1) / perPage; }
    void paintPage(QPainter& painter, QRectF room, qsizetype number) const;
    void paintExercise(QPainter& painter, qsizetype index, const QRectF& slot) const;
};

} // namespace sudoku::ui
