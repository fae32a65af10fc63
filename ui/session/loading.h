#pragma once

// The job that reads files in the background.

#include "ui/model/board_list.h"
#include "ui/model/document.h"

#include <atomic>

namespace sudoku::ui {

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
