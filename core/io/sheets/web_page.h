#pragma once

#include "core/io/record_source.h"

namespace sudoku::io {

/// Reads the tables of an HTML page; or, if no board is in one, its text.
std::unique_ptr<RecordSource> readWebPage(QIODevice& device, const Head& head, const ReadOptions& options);

} // namespace sudoku::io
