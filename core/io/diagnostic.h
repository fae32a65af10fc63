#pragma once

#include <QObject>

#include <cstdint>

namespace sudoku::io {

Q_NAMESPACE

/// A place in a text, or a row and a column of a sheet. Both count from 1, a text's column in characters.
/// Line 0 stands for no place.
struct Place {
    qint64 line = 0;
    int column = 1;

    bool operator==(const Place&) const = default;
};

/// What a cause means for its record.
enum class Kind : std::uint8_t {
    InputError, ///< there is no board because of what the input is, and not of something at one place in it
    Error,
    CellDoubt,  ///< some cells may hold something else
    BoardDoubt, ///< any cell may hold something else
    Remark,     ///< the board is right, and there is something else to know
};

/// Each kind has a range of this many numbers for its causes.
inline constexpr int causesPerKind = 100;

constexpr int firstCauseOf(Kind kind)
{
    return causesPerKind * static_cast<int>(kind);
}

/// Why a record gave no board, or what its warning is. A cause is of the kind of the group that it stands in.
/// The comments name the members of Diagnostic that each cause uses. Files store a cause by its name.
enum class Cause : std::uint16_t {
    // Errors of the whole input
    CannotRead = firstCauseOf(Kind::InputError), ///< text: the system's reason
    NotAFile,
    LinkedFolder,
    NoFiles,
    EmptyFolder, ///< within a folder or an archive
    MarkingFile,
    EmptyFile,
    NoBoard,
    OldWorkbook,
    WordDocument,
    FlatWorkbook,
    HangulDocument,
    OtherOfficeDocument,
    OtherArchive,
    UnknownCompression,
    Encrypted,
    DamagedArchive,       ///< text: the reason
    NotBuiltIn,           ///< text: the library that this build lacks
    UnknownPictureFormat, ///< text: its name
    DamagedPicture,
    NoGrid,
    Crossword,
    Jigsaw,
    CutOffGrid,
    Binary,

    // Errors of limits
    LineTooLong = firstCauseOf(Kind::Error),
    DocumentTooLarge,
    NestedTooDeep,
    TooManyAttributes,
    TooManyMembers,
    MemberTooLarge,
    ArchiveTooLarge,
    PipedArchiveTooLarge,
    ArchiveTooDeep,
    SheetTooLarge,
    PageTooLarge,
    PictureTooLarge, ///< count: the limit, in bytes
    TooManyPixels,   ///< count: the limit
    TooManyPages,
    // Errors of shape
    RowLength,  ///< count: values in the row
    RowCount,   ///< count: rows found
    Withdrawal, ///< count: the records before this one that may be out of step; other: their first line
    BlockSize,  ///< count, other: the rows and the columns that the digits span
    EdgesUnknown,
    OutOfStep,
    OtherSize,        ///< count: the side of the board
    ValueCount,       ///< count: values on a line that should have 81
    LostZeros,        ///< count: digits
    UnevenGroups,     ///< nine groups, not all of nine
    Rounded,          ///< text: the number
    TwoRowReadings,   ///< count, other: the first line of each
    TwoFieldReadings, ///< count, other: the first field of each
    Unclosed,
    BadXml,         ///< text: the parser's reason
    NoSuchField,    ///< text: what was asked for
    NoBoardInField, ///< text: the field's name or number
    NotABoard,      ///< text: what stands in a list of boards
    // Errors of cells
    NotACell,   ///< text: the field
    OutOfRange, ///< text: the number. The only cause that breaks the rules rather than the format.

    // Doubts about some cells
    Doubtful = firstCauseOf(Kind::CellDoubt), ///< text: the cells' names
    EmptyField,
    PictureInCell,
    SmallCell,

    // Doubts about the whole board
    AllDoubtful = firstCauseOf(Kind::BoardDoubt),
    OrderAssumed,
    EdgesAssumed,
    HeaderAsRow,
    UndrawnEntries,
    FieldsMayBeLost,
    GridMayBeShifted,
    StyleNotFollowed,
    Withdrawn,

    // Remarks
    MoveLog = firstCauseOf(Kind::Remark),
    Misfits,
    Recorded,    ///< text: a warning or an error that was put into words earlier
    UnreadField, ///< text: the field's name or number
    LeftOver,
    LoneRow,
    FormulaBlock,
    Candidates,
    HiddenBoard,
    OtherGridCutOff,
    OtherGridUnread,
    PencilMarks, ///< count: the cells that have them
    NotUtf8,
    NameNotUtf8,
};
Q_ENUM_NS(Cause)

/// An error, which stands in the place of a board, or a warning, which stands beside one.
struct Diagnostic {
    Cause cause = Cause::NoBoard;
    Place place;
    qint64 count = 0;
    QString text;
    qint64 other = 0;

    QString part;         ///< what the place is in, as for a record
    bool inSheet = false; ///< the place is a row and a column
    /// The line or the row that is at fault, and the character of it that the place is at, from 0. The reader
    /// sets them only for a part, which cannot be found again by opening the file as text.
    QString excerpt;
    qsizetype excerptOffset = 0;
    /// The record's board holds the other rows, and the faulty one with its cells in doubt.
    bool onlyOneRow = false;

    Kind kind() const { return static_cast<Kind>(static_cast<int>(cause) / causesPerKind); }

    /// Whether the shape was right. The record's board then holds all cells but the bad ones.
    bool onlyCells() const { return cause == Cause::NotACell || cause == Cause::OutOfRange; }

    /// Whether the record holds a board that can be opened, and mended by hand.
    bool leavesBoard() const { return onlyCells() || onlyOneRow; }

    /// Whether a line of the input can be shown as the one at fault.
    bool hasFaultyLine() const { return place.line > 0 && kind() != Kind::InputError; }

    bool operator==(const Diagnostic&) const = default;
};

} // namespace sudoku::io
