#pragma once

#include "core/io/record.h"
#include "core/io/sheet_format.h"
#include "ui/model/board_list.h"
#include "ui/model/source.h"

#include <QList>

namespace sudoku::ui {

/// One version of a file, with all its records.
struct BoardFile {
    /// Up to this many bytes are read on the spot, whenever they are wanted: a few milliseconds' work.
    static constexpr qint64 largestReadAtOnce = qint64{256} * 1024;

    QString path;
    FileStamp stamp;
    std::optional<QByteArray> bytes; ///< none if the records were taken from a list
    QList<io::Record> records;       ///< at least one

    /// Nothing for a folder, a pipe, a picture, or a file that is large or unpacks to much.
    /// A file that cannot be opened has that as its error.
    static std::optional<BoardFile> read(const QString& path);
    static BoardFile fromText(const QByteArray& bytes);
    /// `file` must be one of the list's.
    static BoardFile fromList(const BoardList& list, const BoardList::File& file);

    /// With its locks and notes, if it is the only record.
    io::SheetReading sheetOf(qint64 index) const;
    Source sourceOf(qint64 index) const;

    /// Those of the record, and of its locks and notes.
    QList<io::ReadError> warningsOf(qint64 index) const;

    bool holds(const Board& board) const;
    /// Where the record is now that `source` names in an earlier version of this file, and that was `board`
    /// then. Nothing if it has gone, or if that cannot be told.
    std::optional<qint64> findAgain(const Source& source, const Board& board) const;
};

/// The board, with its candidates as notes, and its doubts.
Sheet sheetOf(const io::Record& record);

/// The source of a record whose file is not at hand.
Source sourceOf(const QString& path, FileStamp stamp, const io::Record& record, qint64 index, qint64 count);

} // namespace sudoku::ui
