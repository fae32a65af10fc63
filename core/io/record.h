#pragma once

#include "core/rules/board.h"

#include <QString>

#include <optional>

namespace sudoku::io {

/// A place in a text. Both count from 1, the column in characters; line 0 stands for no place.
struct Place {
    qint64 line = 0;
    int column = 1;

    bool operator==(const Place&) const = default;
};

/// Why a record gave no board. The comments name the members of ReadError that each cause uses.
enum class Cause {
    CannotRead, ///< text: the system's reason
    EmptyFile,
    NoBoard,
    RowLength,  ///< count: values in the row
    RowCount,   ///< count: rows found
    NotACell,   ///< text: the field
    OutOfRange, ///< text: the number. The only cause that breaks the rules rather than the format.
};

struct ReadError {
    Cause cause = Cause::NoBoard;
    Place place;
    qint64 count = 0;
    QString text;

    bool operator==(const ReadError&) const = default;
};

/// What a reader yields: a board, or the error that stands in its place.
struct Record {
    Board board;
    qint64 line = 0; ///< where the record starts
    QString title;
    std::optional<ReadError> error;

    bool operator==(const Record&) const = default;
};

} // namespace sudoku::io
