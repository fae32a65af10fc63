#pragma once

#include "core/io/record_source.h"

namespace sudoku::io {

// The first call of either loads the plug-in. Without it, they give an error that says so.

/// An image or a PDF document.
std::unique_ptr<RecordSource> readPictures(QIODevice& device, const Head& head, const ReadOptions& options);

/// Reads the grid that a person has pointed out on a picture.
Record readWithin(const Picture& picture, const Corners& corners);

} // namespace sudoku::io
