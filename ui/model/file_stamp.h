#pragma once

#include "core/io/input_files.h"

#include <QDateTime>
#include <QFileInfo>

namespace sudoku::ui {

/// Tells one version of a file from another, without reading it.
struct FileStamp {
    qint64 size = -1; ///< negative if nothing is known, as for a pipe
    qint64 written = 0;
    qint64 touched = 0; ///< this changes even when an older file is moved into its place

    static FileStamp of(const QString& path)
    {
        if (io::hasRawBytes(path))
            return {};
        const QFileInfo file(path);
        if (!file.exists())
            return {.size = 0};
        if (!file.isFile())
            return {};
        return {file.size(), file.lastModified().toMSecsSinceEpoch(),
                file.metadataChangeTime().toMSecsSinceEpoch()};
    }

    bool isKnown() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

} // namespace sudoku::ui
