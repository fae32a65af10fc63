#pragma once

#include "ui/model/board_list.h"
#include "ui/model/item.h"
#include "ui/model/source.h"

namespace sudoku::ui {

/// One version of a file, with all its records.
struct BoardFile {
    /// Up to this many bytes are read on the spot, whenever they are wanted: a few milliseconds' work.
    static constexpr qint64 largestReadAtOnce = qint64{256} * 1024;

    QString path;
    FileStamp stamp;
    QByteArray digest;         ///< empty if the bytes were not at hand
    QList<io::Record> records; ///< at least one
    bool isCommaFormat = false;
    bool isArchive = false;

    /// Nothing for a folder, a pipe, a picture, or a file that is large or unpacks to much.
    /// A file that cannot be opened has that as its error.
    static std::optional<BoardFile> read(const QString& path);
    static BoardFile fromText(const QByteArray& bytes);
    /// Of records that have been read from `file`, without their locks and notes.
    static BoardFile fromRecords(const BoardList::File& file, const QList<io::Record>& records);
    /// `file` must be one of the list's.
    static BoardFile fromList(const BoardList& list, const BoardList::File& file);
    /// Finds the digest of a file that came fromRecords(). It may take a while.
    void addDigest();

    /// One record, to be open by itself.
    Item stateOf(qint64 index) const;
    Source sourceOf(qint64 index) const;
    /// All records, to be open as one document.
    Items items() const;
    Source source() const;

    /// Those of the record, and of its locks and notes.
    QList<io::Diagnostic> warningsOf(qint64 index) const;

    bool holdsAll(const Items& items) const;
    /// Where the record is now that `source` names in an earlier version of this file, and that was `board`
    /// then. Nothing if it has gone, or if that cannot be told.
    std::optional<qint64> findAgain(const Source& source, const Board& board) const;
};

/// The source of a record whose file is not at hand.
Source sourceOf(const QString& path, FileStamp stamp, const io::Record& record, qint64 index, qint64 count);

} // namespace sudoku::ui
