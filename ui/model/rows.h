#pragma once

#include "ui/model/board_file.h"

#include <QCoreApplication>

namespace sudoku::ui {

class Document;

/// The records that a list shows, wherever they are kept.
class Rows
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::Rows)

public:
    Rows() = default;
    virtual ~Rows() = default;
    Q_DISABLE_COPY_MOVE(Rows)

    virtual qsizetype size() const = 0;
    virtual io::Record record(qsizetype index) const = 0;
    /// Nothing if the record is an error. Much faster than record().
    virtual std::optional<Board> board(qsizetype index) const = 0;
    /// What has to be solved: the locked clues, or else the board.
    virtual std::optional<Board> puzzle(qsizetype index) const { return board(index); }
    /// With its locks and notes, for which a small file is read again.
    virtual BoardState state(qsizetype index) const = 0;

    /// For a person. It may hold any character.
    virtual QString name(qsizetype index) const = 0;
    /// The file's name, from the folder that was opened; and which of its records this is, from 1.
    virtual std::pair<QString, qsizetype> place(qsizetype index) const = 0;
};

/// Those of files and folders.
class ListRows : public Rows
{
public:
    explicit ListRows(const BoardList& list)
        : m_list(list)
    {
    }

    qsizetype size() const override;
    io::Record record(qsizetype index) const override;
    std::optional<Board> board(qsizetype index) const override;
    BoardState state(qsizetype index) const override;
    QString name(qsizetype index) const override;
    std::pair<QString, qsizetype> place(qsizetype index) const override;

private:
    const BoardList& m_list;
    mutable std::optional<BoardFile> m_lastRead; ///< so that the boards of one file take one reading
};

/// The boards of a document, as they are now.
class DocumentRows : public Rows
{
public:
    explicit DocumentRows(const Document& document)
        : m_document(document)
    {
    }

    qsizetype size() const override;
    io::Record record(qsizetype index) const override;
    std::optional<Board> board(qsizetype index) const override;
    std::optional<Board> puzzle(qsizetype index) const override;
    BoardState state(qsizetype index) const override;
    QString name(qsizetype index) const override;
    std::pair<QString, qsizetype> place(qsizetype index) const override;

private:
    const Document& m_document;
};

} // namespace sudoku::ui
