#pragma once

#include "core/io/record.h"
#include "core/picture/digit_reader.h"

#include <QImage>

namespace sudoku::picture {

/// Turns a page into records. One reader serves one thread.
class PageReader
{
public:
    /// Returns a record for each grid, or one with an error. Each holds the page if `keepsPicture`.
    std::vector<io::Record> read(const QImage& page, bool keepsPicture);
    /// Reads what lies within the corners, whether or not it looks like a grid.
    io::Record readWithin(const io::Picture& picture, const io::Corners& corners);

private:
    DigitReader m_digits;
};

} // namespace sudoku::picture
