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

/// Why a record gave no board, or what its warning is. The comments name the members of Diagnostic that each
/// cause uses. Recovery files and marking files store a cause by its name.
enum class Cause : std::uint8_t {
    // The whole input
    CannotRead, ///< text: the system's reason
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
    // Limits
    LineTooLong,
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
    // Shape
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
    // Cells
    NotACell,   ///< text: the field
    OutOfRange, ///< text: the number. The only cause that breaks the rules rather than the format.
    // Warnings, which stand beside a board and not in place of one
    MoveLog,
    Misfits,
    Recorded,    ///< text: a warning or an error that was put into words earlier
    UnreadField, ///< text: the field's name or number
    LeftOver,
    LoneRow,
    FormulaBlock,
    HeaderAsRow,
    EmptyField,
    Candidates,
    OrderAssumed,
    EdgesAssumed,
    UndrawnEntries,
    FieldsMayBeLost,
    PictureInCell,
    SmallCell,
    StyleNotFollowed,
    HiddenBoard,
    OtherGridCutOff,
    OtherGridUnread,
    GridMayBeShifted,
    PencilMarks, ///< count: the cells that have them
    Doubtful,    ///< text: the cells' names
    AllDoubtful,
    Withdrawn,
    NotUtf8,
    NameNotUtf8,
};
Q_ENUM_NS(Cause)

/// What a cause means for its record.
enum class Kind : std::uint8_t {
    InputError, ///< there is no board because of what the input is, and not of something at one place in it
    Error,
    CellDoubt,  ///< some cells may hold something else
    BoardDoubt, ///< any cell may hold something else
    Remark,     ///< the board is right, and there is something else to know
};

/// The switch has no default, so that the compiler asks about each new cause.
constexpr Kind kindOf(Cause cause)
{
    switch (cause) {
    case Cause::CannotRead:
    case Cause::NotAFile:
    case Cause::LinkedFolder:
    case Cause::NoFiles:
    case Cause::EmptyFolder:
    case Cause::MarkingFile:
    case Cause::EmptyFile:
    case Cause::NoBoard:
    case Cause::OldWorkbook:
    case Cause::WordDocument:
    case Cause::FlatWorkbook:
    case Cause::HangulDocument:
    case Cause::OtherOfficeDocument:
    case Cause::OtherArchive:
    case Cause::UnknownCompression:
    case Cause::Encrypted:
    case Cause::DamagedArchive:
    case Cause::NotBuiltIn:
    case Cause::UnknownPictureFormat:
    case Cause::DamagedPicture:
    case Cause::NoGrid:
    case Cause::Crossword:
    case Cause::Jigsaw:
    case Cause::CutOffGrid:
    case Cause::Binary:
        return Kind::InputError;
    case Cause::LineTooLong:
    case Cause::DocumentTooLarge:
    case Cause::NestedTooDeep:
    case Cause::TooManyAttributes:
    case Cause::TooManyMembers:
    case Cause::MemberTooLarge:
    case Cause::ArchiveTooLarge:
    case Cause::PipedArchiveTooLarge:
    case Cause::ArchiveTooDeep:
    case Cause::SheetTooLarge:
    case Cause::PageTooLarge:
    case Cause::PictureTooLarge:
    case Cause::TooManyPixels:
    case Cause::TooManyPages:
    case Cause::RowLength:
    case Cause::RowCount:
    case Cause::Withdrawal:
    case Cause::BlockSize:
    case Cause::EdgesUnknown:
    case Cause::OutOfStep:
    case Cause::OtherSize:
    case Cause::ValueCount:
    case Cause::LostZeros:
    case Cause::UnevenGroups:
    case Cause::Rounded:
    case Cause::TwoRowReadings:
    case Cause::TwoFieldReadings:
    case Cause::Unclosed:
    case Cause::BadXml:
    case Cause::NoSuchField:
    case Cause::NoBoardInField:
    case Cause::NotABoard:
    case Cause::NotACell:
    case Cause::OutOfRange:
        return Kind::Error;
    case Cause::Doubtful:
    case Cause::EmptyField:
    case Cause::PictureInCell:
    case Cause::SmallCell:
        return Kind::CellDoubt;
    case Cause::AllDoubtful:
    case Cause::OrderAssumed:
    case Cause::EdgesAssumed:
    case Cause::HeaderAsRow:
    case Cause::UndrawnEntries:
    case Cause::FieldsMayBeLost:
    case Cause::GridMayBeShifted:
    case Cause::StyleNotFollowed:
    case Cause::Withdrawn:
        return Kind::BoardDoubt;
    case Cause::MoveLog:
    case Cause::Misfits:
    case Cause::Recorded:
    case Cause::UnreadField:
    case Cause::LeftOver:
    case Cause::LoneRow:
    case Cause::FormulaBlock:
    case Cause::Candidates:
    case Cause::HiddenBoard:
    case Cause::OtherGridCutOff:
    case Cause::OtherGridUnread:
    case Cause::PencilMarks:
    case Cause::NotUtf8:
    case Cause::NameNotUtf8:
        break;
    }
    return Kind::Remark;
}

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
    bool onlyOneRow =
        false; ///< the record's board holds the other rows, and that one with its cells in doubt

    Kind kind() const { return kindOf(cause); }

    /// Whether the shape was right. The record's board then holds all cells but the bad ones.
    bool onlyCells() const { return cause == Cause::NotACell || cause == Cause::OutOfRange; }

    /// Whether the record holds a board that can be opened, and mended by hand.
    bool leavesBoard() const { return onlyCells() || onlyOneRow; }

    /// Whether a line of the input can be shown as the one at fault.
    bool hasFaultyLine() const { return place.line > 0 && kind() != Kind::InputError; }

    bool operator==(const Diagnostic&) const = default;
};

} // namespace sudoku::io
