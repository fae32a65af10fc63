#pragma once

#include "core/io/record.h"
#include "core/io/sheet_format.h"
#include "ui/model/source.h"

#include <QList>

namespace sudoku::ui {

/// A file that is small enough to read on the spot, whenever it is wanted.
struct BoardFile {
    QString path;
    QByteArray bytes;
    QList<io::Record> records; ///< at least one
    QList<io::ReadError> warnings;

    /// Nothing for a folder, a pipe or a large file. A file that cannot be opened has that as its error.
    static std::optional<BoardFile> read(const QString& path);
    static BoardFile fromText(const QByteArray& bytes);

    /// With its locks and notes, if it is the only record.
    io::SheetReading sheetOf(qint64 index) const;
    Source sourceOf(qint64 index) const;
};

/// The source of a record whose file is not at hand.
Source sourceOf(const QString& path, const io::Record& record, qint64 index, bool isOnlyRecord);

} // namespace sudoku::ui
