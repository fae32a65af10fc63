#pragma once

#include "core/io/cells/slices.h"

namespace sudoku::io {

/// What is known of where a board starts and ends, from the best to the worst.
enum class Edges {
    Evident,
    Assumed,
    OutOfStep, ///< it has taken a blank slice that the other boards keep between them
};

/// The nine rows, or the nine columns, of one board, as indices of slices.
struct Nine {
    std::array<qsizetype, 9> slices{};
    /// The first slice of an equally good reading that gives a different board, if there is one.
    std::optional<qsizetype> rival;
    Edges edges = Edges::Evident;
};

struct NineRules {
    /// The boards leave their empty cells blank, so a blank slice may well be part of one.
    bool blanksLookLikeCells = false;
    /// A slice or two that stand apart are more likely notes than part of a board.
    bool expectsStrays = false;
};

/// Returns the nines of a text that has exactly nine slices, or whose gaps divide them into nines, however
/// few values they hold. Otherwise returns nothing.
std::optional<std::vector<Nine>> evidentNines(const Slices& slices);

/// Groups the slices into nines that cover all content and as few blank slices as possible. Only content that
/// stands apart, one or two slices at a time, may be left out. Returns nothing if that cannot be done: a
/// slice is then missing or extra, and any grouping could mix two boards.
std::optional<std::vector<Nine>> splitIntoNines(const Slices& slices, NineRules rules);

} // namespace sudoku::io
