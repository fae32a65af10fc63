#pragma once

#include "core/io/record_source.h"

namespace sudoku::io {

/// Reads a zip file: a workbook, or an archive whose files are each read from the start.
std::unique_ptr<RecordSource> readZip(QIODevice& device, const Head& head, const ReadOptions& options);

} // namespace sudoku::io
