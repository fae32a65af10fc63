#pragma once

#include "ui/model/source.h"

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

} // namespace sudoku::ui
