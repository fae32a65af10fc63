#pragma once

#include "core/io/reading/assembler.h"
#include "core/io/reading/line_splitter.h"

namespace sudoku::io {

/// Takes the layouts of large data sets straight from the bytes: one board a line, with or without its
/// solution, and plain separated grids. It never finds an error: whatever is not perfect, or not among the
/// assembler's openings, is left to the general stages. Tests hold the two equal.
class FastPath
{
public:
    void allow(const Openings& openings) { m_openings = openings; }

    /// If such a board comes next, passes over it, sets the record's board and line, and returns true.
    bool read(LineSplitter& lines, Record& record) const;

private:
    bool readLine(std::string_view bytes, LineSplitter& lines, Record& record) const;
    bool readGrid(std::string_view bytes, LineSplitter& lines, Record& record) const;

    Openings m_openings;
};

} // namespace sudoku::io
