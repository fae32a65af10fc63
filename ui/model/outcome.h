#pragma once

#include "core/rules/verdict.h"
#include "ui/model/assignment.h"

#include <QCoreApplication>

namespace sudoku::ui {

/// What a list says of a record: that it is no board; else its mark while marking, and otherwise its verdict.
enum class Outcome : std::uint8_t {
    Conflict,
    Incomplete,
    Solved,
    Other,
    Altered,
    Wrong,
    Unfinished,
    Right,
    Unreadable
};

inline constexpr std::size_t outcomeCount = static_cast<std::size_t>(Outcome::Unreadable) + 1;

/// There is no verdict for a record that gave no board.
Outcome outcomeOf(std::optional<Verdict> verdict);
Outcome outcomeOf(const Board& answer, const Assignment& assignment);

/// What a list's solver says of a puzzle. From Easy on, it has one solution.
enum class Grade : std::uint8_t { Unknown, NoSolution, Several, Full, Easy, Medium, Hard };

/// It takes about a tenth of a millisecond.
Grade gradeOf(const Board& puzzle);

class OutcomeWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::OutcomeWords)

public:
    /// For the totals and the filter. No board fits two of the names.
    static QString name(Outcome outcome);
    static QString solutions(Grade grade);
    static QString difficulty(Grade grade);
};

} // namespace sudoku::ui
