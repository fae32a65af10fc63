#pragma once

#include "core/solver/marking.h"
#include "ui/model/rows.h"

#include <QCoreApplication>

namespace sudoku::ui {

/// What a list's solver says of a puzzle. From Full on, it has one solution.
enum class Grade : std::uint8_t { Unknown, NoSolution, Several, Full, Easy, Medium, Hard };

/// It takes about a tenth of a millisecond.
Grade gradeOf(const Board& puzzle);

/// What a list keeps of each row, in few bytes, since there may be two million.
struct RowFacts : Rows::Summary {
    std::optional<Mark> mark; ///< while marking, for a board that is a hand-in
    quint16 puzzle = 0;       ///< the index of the puzzle that it answers
    Grade grade = Grade::Unknown;
    bool isRepeat = false;   ///< the same puzzle stands in an earlier row
    bool isDisputed = false; ///< its pupil has another answer to that puzzle, which differs

    bool is(Verdict which) const { return isBoard && !isUnsure && verdict == which; }
};

/// What rows can be filtered and counted by.
struct Filter {
    QString name;
    std::function<bool(const RowFacts&)> holds;
    bool startsGroup = false;
    bool isUsual = false; ///< for a puzzle, so that it is left out of the totals
};

class RowWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::RowWords)

public:
    /// The filters of a list, in the order in which they are offered. The first holds for every row.
    static QList<Filter> filters(bool isMarking, bool isLong);
    static QString solutions(Grade grade);
    static QString difficulty(Grade grade);
};

} // namespace sudoku::ui
