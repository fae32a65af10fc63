#pragma once

#include "ui/model/item.h"
#include "ui/model/source.h"

namespace sudoku::ui {

/// What a recovery file holds. docs/architecture.md describes its versions.
struct UnsavedWork {
    Items items;
    Items saved;
    Source source;
    qsizetype current = 0;

    QByteArray encode() const;
    /// Nothing for a file that is damaged or from a later version. Such a file is left where it is.
    static std::optional<UnsavedWork> read(const QString& path);
};

} // namespace sudoku::ui
