#pragma once

#include "core/rules/verdict.h"
#include "ui/model/item.h"

namespace sudoku::ui {

/// The boards that a list shows: those of a document, or of a list that is too long to be one.
class Rows
{
public:
    /// What is asked of every row, and can be had much faster than its item.
    struct Summary {
        std::optional<Verdict> verdict; ///< nothing if the row stands for a record that gave no board
        bool hasWarning = false;
    };

    virtual ~Rows() = default;

    virtual qsizetype size() const = 0;
    virtual Item item(qsizetype index) const = 0;
    virtual Summary summaryOf(qsizetype index) const = 0;
    virtual Board boardOf(qsizetype index) const = 0;

    /// What has to be solved: the locked clues, or else the board.
    std::optional<Board> puzzleOf(qsizetype index) const
    {
        return summaryOf(index).verdict ? std::optional(item(index).state.puzzle()) : std::nullopt;
    }
};

} // namespace sudoku::ui
