#pragma once

#include "core/io/text/row.h"

namespace sudoku::io {

/// A row of a run, with the empty lines and rules that stand before it.
struct Entry {
    struct Gap {
        int lines = 0;
        bool hasEmptyLine = false;

        explicit operator bool() const { return lines > 0; }
        auto operator<=>(const Gap&) const = default;
    };

    Gap gap;
    Row row;

    bool isBlank() const { return row.kind == Row::Blank; }
};

using Entries = std::span<const Entry>;

} // namespace sudoku::io
