#pragma once

#include "ui/model/item.h"
#include "ui/model/source.h"

namespace sudoku::ui {

class PictureStore;

/// What a recovery file holds. docs/architecture.md describes its versions.
struct UnsavedWork {
    Items items;
    Items saved;
    Source source;
    qsizetype current = 0;
    bool isLastCopy = false;

    /// The file names the pictures, which `pictures` is to store.
    QByteArray encode(PictureStore& pictures) const;
    /// Gives nothing for a file that is damaged or from a later version. Such a file is left where it is. If
    /// `pictures` is null, the pictures beside the file are not read.
    static std::optional<UnsavedWork> read(const QString& path, PictureStore* pictures);
};

} // namespace sudoku::ui
