#pragma once

#include "core/rules/verdict.h"
#include "core/solver/marking.h"

#include <QCoreApplication>

#include <variant>

namespace sudoku::ui {

/// What a list says of a record: that it is no board; else its mark while marking, and otherwise its verdict.
enum class Outcome : std::uint8_t {
    Conflict,
    Incomplete,
    Solved,
    Unsure,
    Other,
    Altered,
    Wrong,
    Blank,
    Unfinished,
    Right,
    Unreadable
};

/// There is no verdict for a record that gave no board.
Outcome outcomeOf(std::optional<Verdict> verdict);
Outcome outcomeOf(Mark mark);

/// What a list's solver says of a puzzle. From Full on, it has one solution.
enum class Grade : std::uint8_t { Unknown, NoSolution, Several, Full, Easy, Medium, Hard };

/// It takes about a tenth of a millisecond.
Grade gradeOf(const Board& puzzle);

enum class Flag : std::uint8_t {
    OneSolution,
    Warning, ///< a doubt counts as one
    Doubts,
    Repeat,    ///< the same puzzle stands in an earlier row
    NeedsLook, ///< the gradebook would ask the teacher to check it
};

/// What rows can be filtered and counted by.
using Trait = std::variant<Outcome, Grade, Flag>;

/// What a list keeps of each row, in few bytes, since there may be two million.
struct RowFacts {
    Outcome outcome = Outcome::Unreadable;
    Grade grade = Grade::Unknown;
    quint16 puzzle = 0; ///< while marking: the index of the puzzle that it answers
    bool hasWarning : 1 = false;
    bool hasDoubts : 1 = false;
    bool isRepeat : 1 = false;
    bool isDisputed : 1 = false; ///< its pupil has another answer to that puzzle, which differs

    bool has(const Trait& trait) const;
    auto operator<=>(const RowFacts&) const = default;
};

class RowWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::RowWords)

public:
    /// For the totals and the filter. No board fits the names of two outcomes.
    static QString name(const Trait& trait);
    static QString solutions(Grade grade);
    static QString difficulty(Grade grade);
};

} // namespace sudoku::ui
