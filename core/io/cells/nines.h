#pragma once

#include "core/io/cells/slices.h"

namespace sudoku::io {

/// The nine rows, or the nine columns, of one board, as indices of slices.
struct Nine {
    std::array<qsizetype, 9> slices{};
    /// Where another choice starts that is just as good, and gives another board.
    std::optional<qsizetype> rival;
};

struct NineRules {
    /// The boards leave their empty cells blank, so that a blank slice is just what an empty one looks like.
    bool blanksLookLikeCells = false;
    /// A slice or two that stand apart are more likely notes than part of a board.
    bool expectsStrays = false;
};

/// Where a text itself says that its slices are nine, or parts them in nines by its gaps, those are the
/// boards', however little they hold. Nothing otherwise.
std::optional<std::vector<Nine>> evidentNines(const Slices& slices);

/// Groups the slices in nines, so that all content is in one, and as few blank slices as possible. Only
/// content that stands apart, one or two slices at a time, may be left out. Nothing if there is no way: then
/// a slice is missing or extra, and any choice could join the slices of two boards.
std::optional<std::vector<Nine>> splitIntoNines(const Slices& slices, NineRules rules);

} // namespace sudoku::io
