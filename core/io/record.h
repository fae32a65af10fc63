#pragma once

#include "core/io/pictures/picture.h"
#include "core/rules/board_state.h"

#include <QList>
#include <QString>

#include <optional>

namespace sudoku::io {

/// A place in a text, or a row and a column of a sheet. Both count from 1, a text's column in characters.
/// Line 0 stands for no place.
struct Place {
    qint64 line = 0;
    int column = 1;

    bool operator==(const Place&) const = default;
};

/// Why a record gave no board, or what its warning is. The comments name the members of Diagnostic that each
/// cause uses.
enum class Cause : std::uint8_t {
    // The whole input. These come first, and end with Binary, for concernsWholeInput().
    CannotRead, ///< text: the system's reason
    NotAFile,
    LinkedFolder,
    NoFiles,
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
    RowLength,    ///< count: values in the row
    RowCount,     ///< count: rows found
    RowsLeftOver, ///< count: rows after the last board of a long run
    BlockSize,    ///< count, other: the rows and the columns that the digits span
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
    OnlyHidden,
    HiddenBoard,
    OtherGridCutOff,
    OtherGridUnread,
    GridMayBeShifted,
    PencilMarks, ///< count: the cells that have them
    Doubtful,    ///< text: the cells' names
};

/// Whether the cause is what the input is, or that it cannot be had, rather than something at one place in
/// it.
inline bool concernsWholeInput(Cause cause)
{
    return cause <= Cause::Binary;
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

    /// Whether the shape was right. The record's board then holds all cells but the bad ones.
    bool onlyCells() const { return cause == Cause::NotACell || cause == Cause::OutOfRange; }

    /// Whether a line of the input can be shown as the one at fault.
    bool hasFaultyLine() const { return place.line > 0 && !concernsWholeInput(cause); }

    bool operator==(const Diagnostic&) const = default;
};

/// A cell of a picture whose reading is not sure.
struct Doubt {
    Cell cell;
    std::optional<Digit> secondReading;

    bool operator==(const Doubt&) const = default;
};

/// The warning that goes with doubtful cells.
inline Diagnostic warningOf(const QList<Doubt>& doubts)
{
    QString names;
    for (const Doubt& doubt : doubts)
        names += QString(" r%1c%2").arg(doubt.cell.row() + 1).arg(doubt.cell.column() + 1);
    return {.cause = Cause::Doubtful, .text = names.trimmed()};
}

/// For where the doubts are told as they stand now, since the user may have settled some.
inline QList<Diagnostic> apartFromDoubts(QList<Diagnostic> warnings)
{
    warnings.removeIf([](const Diagnostic& warning) { return warning.cause == Cause::Doubtful; });
    return warnings;
}

/// What a reader yields: a board, or the error that stands in its place.
struct Record {
    Board board;
    qint64 line = 0; ///< where the record starts
    QString title;
    std::optional<Diagnostic> error;
    /// What was guessed about this board, and what was left unread near it.
    QList<Diagnostic> warnings;
    /// Where it is within the input, such as "pupil 1/answer.xlsx/Sheet1". Empty in a plain file.
    QString part;
    bool hasTitleLine = false; ///< the title is from a "# title:" line, and was not taken from a heading
    Board clues;               ///< the locked cells
    QList<DigitSet> notes;     ///< the notes or candidates of each cell; empty if no cell has any
    // Of a board in a picture:
    QList<Doubt> doubts;
    Picture picture;

    static Record failed(const Diagnostic& error) { return {.line = error.place.line, .error = error}; }

    /// The board with its locks, notes and doubts.
    BoardState state() const
    {
        BoardState state(board);
        state.clues = clues;
        std::ranges::copy(notes, state.notes.begin());
        for (const Doubt& doubt : doubts)
            state.doubts[doubt.cell.index()] = CellDoubt{doubt.secondReading};
        return state;
    }

    bool operator==(const Record&) const = default;
};

// The limits of docs/file-format.md.
inline constexpr qsizetype longestLine = qsizetype{1} << 20;
inline constexpr qint64 largestDocument = qint64{64} << 20;
inline constexpr std::size_t deepestNesting = 32;
inline constexpr int mostAttributes = 256;
inline constexpr qint64 mostMembers = 50'000;
inline constexpr qint64 largestMember = qint64{64} << 20;
inline constexpr qint64 mostUnpacked = qint64{1} << 30;
inline constexpr qint64 largestPipedArchive = qint64{256} << 20;
inline constexpr int deepestArchive = 2;
inline constexpr qsizetype mostSheetCells = 1'000'000;
inline constexpr qsizetype largestPage = qsizetype{4} << 20;
inline constexpr qint64 largestPicture = qint64{64} << 20;
inline constexpr qint64 largestPdf = qint64{256} << 20;
inline constexpr qint64 mostJpegPixels = 200'000'000;
inline constexpr qint64 mostPixels = 64'000'000; ///< of the other formats, which must be decoded whole
inline constexpr int mostPages = 1000;

} // namespace sudoku::io
