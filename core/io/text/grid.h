#pragma once

#include "core/io/text/row.h"

#include <array>

namespace sudoku::io {

using NineRows = std::array<const Row*, 9>;

/// The board in nine rows, once margins, trailing separators and index columns are taken off.
/// `header` is the numbered row above them, if there is one.
Record gridOf(const NineRows& rows, const Row* header = nullptr);

} // namespace sudoku::io
