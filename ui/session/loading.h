#pragma once

// The job that reads files in the background.

#include "ui/model/board_list.h"
#include "ui/model/document.h"
#include "ui/model/source.h"

#include <atomic>

namespace sudoku::ui {

/// The files that some paths stand for. A folder gives its files and its subfolders' files, but no hidden
/// ones, with "pupil 2" before "pupil 10".
struct FileListing {
    struct Entry {
        Source::File file;
        QString label;                         ///< its name, relative to the folder that was opened
        std::optional<io::Diagnostic> problem; ///< why it cannot be read at all
    };

    QList<Entry> entries;
    QStringList folders;

    static FileListing of(const QStringList& paths, const std::function<bool()>& cancelled);
    QList<Source::File> files() const;
};

/// All that some files and folders gave.
struct Loaded {
    enum class End {
        Complete,
        Stopped, ///< by the user
        Full,    ///< there were more boards than a list holds
    };

    Source source;
    std::shared_ptr<const BoardList> boards;
    Items items; ///< the same boards; empty if they are too many for a document
    End end = End::Complete;
    std::optional<Document::Work> marking; ///< what a marking file holds

    bool fitsDocument() const { return items.size() == boards->size(); }
};

/// What the job shares with the thread that waits for it.
struct LoadControl {
    std::atomic<bool> stops = false;
    std::atomic<qint64> bytesDone = 0;
    std::atomic<qint64> bytesInAll = 0;
};

/// Reads the absolute `paths` on every core. When `control` says to stop, it returns what it has read so far.
Loaded loadFiles(const QStringList& paths, LoadControl& control);

} // namespace sudoku::ui
