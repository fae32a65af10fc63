#pragma once

#include "core/homework/hand_in.h"

#include <memory>

namespace sudoku::ui {

/// Where a board came from, and what the reader gave for it. Typing does not change it.
struct Origin {
    BoardState state; ///< as it was read; for an error, the cells that could be read
    std::optional<io::Diagnostic> error;
    QList<io::Diagnostic> warnings;
    qint64 line = 0;
    QString part; ///< this and the next three are the record's
    QString member;
    QString title;
    bool hasTitleLine = false;

    QString path;               ///< of the file; empty for a paste
    QString file;               ///< the file's name, relative to the folder that was opened
    qsizetype number = 1;       ///< of the record within the file, from 1
    QString name;               ///< the title that the board had when it was opened
    bool isNamedByFile = false; ///< that title was made from its path, as in a folder or an archive
    QString batch;              ///< the first of the paths that were opened together

    static Origin of(const io::Record& record)
    {
        return {record.state(), record.error,  record.warnings, record.line,
                record.part,    record.member, record.title,    record.hasTitleLine};
    }
};

/// One board of a document.
struct Item {
    BoardState state;
    QString title;
    io::Picture picture;                  ///< the one that it was read from, if any
    std::shared_ptr<const Origin> origin; ///< null for a board that was typed in

    /// Whether it stands for a record that gave no board, and nothing has been typed into it since.
    bool isUnreadable() const { return origin && origin->error && state == BoardState(); }
    /// A doubt counts as a warning until it is settled.
    bool hasWarning() const;
    /// The printed digits of a picture that also has handwriting, if they have exactly one solution.
    std::optional<Board> printedClues() const;
    /// Whether the two hold the same work. What is kept only to help with typing does not count.
    bool savesAs(const Item& other) const;
    /// The remarks that it came with, and the reasons for the doubts that it still has.
    QList<io::Diagnostic> warnings() const;
    /// Its title, unless that was only made from its path: then the one that it has within its file.
    QString ownTitle() const;
    /// The form in which core/homework takes a board.
    io::Record toRecord() const;
    /// What has to be solved: the locked clues, or else the board. Nothing for an error, and nothing for a
    /// board in doubt unless it surely has no solution.
    std::optional<Board> puzzle() const;
    /// Returns what names its pupil, when it is the row `index`.
    HandIn handIn(qsizetype index) const;
    /// The cells that no longer hold what was read from its file.
    CellSet corrections() const;
    /// Returns the board of `content` under this item's name, as if this item's file had held it.
    Item filledWith(const Item& content) const;
};

/// Items never change, and lists share them. So a copy of the longest list, for undo or for a job in the
/// background, costs next to nothing.
using Items = QList<std::shared_ptr<const Item>>;

inline Items listOf(const Item& item)
{
    return {std::make_shared<const Item>(item)};
}

} // namespace sudoku::ui
