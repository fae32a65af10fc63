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
enum class Cause : std::uint8_t {
    // The whole input
    CannotRead, ///< text: the system's reason
    NotAFile,
    EmptyFile,
    NoBoard,
    Workbook,
    Archive,
    Image,
    Pdf,
    Binary,
    BadXml, ///< text: the parser's reason
    // Limits
    LineTooLong,
    DocumentTooLarge,
    NestedTooDeep,
    // Shape
    RowLength,    ///< count: values in the row
    RowCount,     ///< count: rows found
    RowsLeftOver, ///< count: rows after the last board of a long run
    StrayGap,
    OtherSize,        ///< count: the side of the board
    ValueCount,       ///< count: values on a line that should have 81
    LostZeros,        ///< count: digits
    UnevenGroups,     ///< nine groups, not all of nine
    Rounded,          ///< text: the number
    TwoRowReadings,   ///< count, other: the first line of each
    TwoFieldReadings, ///< count, other: the first field of each
    Unclosed,
    NoSuchField,    ///< text: what was asked for
    NoBoardInField, ///< text: the field's name or number
    // Cells
    NotACell,   ///< text: the field
    OutOfRange, ///< text: the number. The only cause that breaks the rules rather than the format.
    // Warnings, which stand beside the boards and not in place of one
    MoveLog,
    Misfits,
    UnreadField, ///< text: the field's name or number
};

struct ReadError {
    Cause cause = Cause::NoBoard;
    Place place;
    qint64 count = 0;
    QString text;
    qint64 other = 0;

    /// Whether the shape was right. The record's board then holds all cells but the bad ones.
    bool onlyCells() const { return cause == Cause::NotACell || cause == Cause::OutOfRange; }

    bool operator==(const ReadError&) const = default;
};

/// What a reader yields: a board, or the error that stands in its place.
struct Record {
    Board board;
    qint64 line = 0; ///< where the record starts
    QString title;
    std::optional<ReadError> error;

    static Record failed(const ReadError& error) { return {.line = error.place.line, .error = error}; }

    bool operator==(const Record&) const = default;
};

inline constexpr qsizetype longestLine = qsizetype{1} << 20;
inline constexpr qint64 largestDocument = qint64{64} << 20;
inline constexpr std::size_t deepestNesting = 32;

} // namespace sudoku::io
