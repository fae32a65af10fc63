#pragma once

// The jobs that read a list in the background.

#include "ui/model/board_file.h"

#include <QPromise>
#include <QSemaphore>

#include <functional>
#include <memory>

namespace sudoku::ui {

/// What there is to read. Folders give their files and their subfolders' files, but no hidden ones, in the
/// order that people count.
struct FileListing {
    QList<BoardList::File> files;
    QStringList folders;
    QHash<QString, io::Diagnostic> problems; ///< by path, of what cannot be read at all

    static FileListing of(const QStringList& paths, const std::function<bool()>& cancelled);
};

/// A part of a list. The future keeps each result to its end, so whoever takes a batch empties it.
struct Batch {
    BoardList boards;
    QStringList folders; ///< in the first batch
    int percent = 0;
    /// All of what is read fits in a document so far: no folder, no archive, and not too many records.
    bool mayBeEditable = false;
    QList<BoardFile> editableFiles; ///< in the last batch, if it still does
    bool isCutShort = false;        ///< the list is full, and there is more
};

using BatchPromise = QPromise<std::shared_ptr<Batch>>;

/// Reads `paths` and gives their records in batches. A file that is in `known` and has not changed since is
/// not read again. With `room`, each batch waits for one of its resources, so that batches cannot crowd out
/// input events.
void readList(BatchPromise& promise, const QStringList& paths, const BoardList& known,
              const std::shared_ptr<QSemaphore>& room);

} // namespace sudoku::ui
