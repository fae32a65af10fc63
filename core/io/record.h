#pragma once

#include "core/io/diagnostic.h"
#include "core/io/pictures/picture.h"
#include "core/rules/board_state.h"

#include <QList>
#include <QString>

#include <optional>

namespace sudoku::io {

/// A cell whose reading is not sure.
struct Doubt {
    Cell cell;
    std::optional<Digit> secondReading;

    bool operator==(const Doubt&) const = default;
};

inline QList<Doubt> doubtsOf(const BoardState& state)
{
    QList<Doubt> doubts;
    for (const Cell cell : allCells) {
        if (const auto doubt = state.doubts[cell.index()])
            doubts.append({cell, doubt->secondReading});
    }
    return doubts;
}

/// Returns a text such as "r1c3 r2c4".
inline QString namesOf(const CellSet& cells)
{
    QString names;
    for (const Cell cell : allCells) {
        if (cells.contains(cell))
            names += QString(" r%1c%2").arg(cell.row() + 1).arg(cell.column() + 1);
    }
    return names.trimmed();
}

/// The warning that goes with doubtful cells.
inline Diagnostic warningOf(const QList<Doubt>& doubts)
{
    CellSet cells;
    for (const Doubt& doubt : doubts)
        cells.insert(doubt.cell);
    return {.cause = Cause::Doubtful, .text = namesOf(cells)};
}

/// Returns the warnings that are of one kind.
inline QList<Diagnostic> warningsOfKind(QList<Diagnostic> warnings, Kind kind)
{
    warnings.removeIf([kind](const Diagnostic& warning) { return warning.kind() != kind; });
    return warnings;
}

inline QString joinedPath(const QString& outer, const QString& inner)
{
    return inner.isEmpty() ? outer : outer + '/' + inner;
}

/// What a reader yields: a board, or the error that stands in its place.
struct Record {
    Board board;
    qint64 line = 0; ///< where the record starts
    QString title;
    std::optional<Diagnostic> error;
    /// The remarks on this board, and the reasons for its doubts.
    QList<Diagnostic> warnings;
    /// Where it is within the input, such as "pupil 1/answer.xlsx/Sheet1". Empty in a plain file.
    QString part;
    bool hasTitleLine = false; ///< the title is from a "# title:" line, and was not taken from a heading
    Board clues;               ///< the locked cells
    QList<DigitSet> notes;     ///< the notes or candidates of each cell; empty if no cell has any
    QList<Doubt> doubts;
    Picture picture;
    QString member; ///< the start of `part` that is a path within archives

    static Record failed(const Diagnostic& error) { return {.line = error.place.line, .error = error}; }

    bool isAllDoubtful() const
    {
        return std::ranges::count(warnings, Kind::BoardDoubt, &Diagnostic::kind) > 0;
    }
    bool hasDoubt() const { return !doubts.isEmpty() || isAllDoubtful(); }
    /// How many of the records before this one turn out to be in doubt.
    qint64 withdrawnCount() const { return error && error->cause == Cause::Withdrawal ? error->count : 0; }
    /// Returns the puzzle to solve: the clues, or the whole board if nothing is locked.
    const Board& puzzle() const { return clues == Board() ? board : clues; }

    /// Puts the name of a page or of an archive's member in front of the parts that the record names.
    void putInside(const QString& outer)
    {
        part = joinedPath(outer, part);
        for (Diagnostic& warning : warnings)
            warning.part = joinedPath(outer, warning.part);
        if (error)
            error->part = joinedPath(outer, error->part);
    }

    /// The board with its locks, notes and doubts.
    BoardState state() const
    {
        BoardState state(board);
        state.clues = clues;
        std::ranges::copy(notes, state.notes.begin());
        for (const Doubt& doubt : doubts)
            state.doubts[doubt.cell.index()] = CellDoubt{doubt.secondReading};
        state.isAllDoubtful = isAllDoubtful();
        return state;
    }

    bool operator==(const Record&) const = default;
};

// A marking file is a zip, which starts with its media type as a workbook of OpenDocument does.
inline constexpr auto markingSuffix = ".marking";
inline constexpr auto markingMediaType = "application/x-sudoku-marking";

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
