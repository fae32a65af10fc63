#pragma once

#include "core/io/record_source.h"

namespace sudoku::io {

/// Reads a text in bounded memory. `head` is its first bytes, which were already taken from `device`; if they
/// `areAll`, the device is not read again.
std::unique_ptr<RecordSource> readText(QIODevice& device, const Head& head, const ReadOptions& options);

} // namespace sudoku::io
