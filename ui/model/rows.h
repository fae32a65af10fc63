#pragma once

#include "ui/model/item.h"

namespace sudoku::ui {

class Document;

/// The boards that a list shows: those of a document, or of a list that is too long to be one.
class Rows
{
public:
    Rows() = default;
    Rows(const Rows&) = default;
    Rows& operator=(const Rows&) = default;
    virtual ~Rows() = default;

    virtual qsizetype size() const = 0;
    virtual Item item(qsizetype index) const = 0;

    // These two are asked of every row, and are much faster than item().
    /// Nothing if the row stands for a record that gave no board.
    virtual std::optional<Board> board(qsizetype index) const = 0;
    virtual bool hasWarning(qsizetype index) const = 0;

    /// What has to be solved: the locked clues, or else the board.
    std::optional<Board> puzzle(qsizetype index) const
    {
        return board(index) ? std::optional(item(index).state.puzzle()) : std::nullopt;
    }
};

class DocumentRows : public Rows
{
public:
    explicit DocumentRows(const Document& document)
        : m_document(document)
    {
    }

    qsizetype size() const override;
    Item item(qsizetype index) const override;
    std::optional<Board> board(qsizetype index) const override;
    bool hasWarning(qsizetype index) const override;

private:
    const Document& m_document;
};

} // namespace sudoku::ui
