#pragma once

#include "core/io/input/line_splitter.h"
#include "core/io/lines/line_reader.h"

namespace sudoku::io {

/// Takes the layouts of large data sets straight from the bytes: one board a line, with or without its
/// solution, and plain separated grids. It never finds an error: whatever is not perfect, or not among the
/// line reader's plain layouts, is left to the general stages. Tests hold the two equal.
class FastPath
{
public:
    void allow(const PlainLayouts& layouts) { m_layouts = layouts; }
    bool lastWasOneLine() const { return m_lastWasOneLine; }

    /// Passes over some boards of that kind, if they come next, and returns them. They last until the next
    /// call.
    std::span<const Record> read(LineSplitter& lines);

private:
    PlainLayouts m_layouts;
    bool m_lastWasOneLine = false;
    /// Never with a title or an error, so only board and line are written. Several at a time are faster than
    /// one: a board is then not read back while its bytes are still on their way to the cache.
    std::array<Record, 48> m_records;
};

} // namespace sudoku::io
