#pragma once

#include "core/io/cells/slices.h"

namespace sudoku::io {

/// What is known of where a board starts and ends, from the best to the worst.
enum class Edges {
    Evident,
    Assumed,
    OutOfStep, ///< it has taken a blank slice that the other boards keep between them
};

using Indices = std::array<qsizetype, 9>;

/// Returns the indices with `by` added to each. By default they are nine in a row.
inline Indices shifted(qsizetype by, Indices indices = {0, 1, 2, 3, 4, 5, 6, 7, 8})
{
    for (qsizetype& index : indices)
        index += by;
    return indices;
}

/// The nine rows, or the nine columns, of one board, as indices of slices.
struct Nine {
    Indices slices{};
    /// The first slice of an equally good reading that gives a different board, if there is one.
    std::optional<qsizetype> rival;
    Edges edges = Edges::Evident;

    qsizetype first() const { return slices.front(); }
    qsizetype end() const { return slices.back() + 1; }
};

struct NineRules {
    /// The boards leave their empty cells blank, so a blank slice may well be part of one.
    bool blanksLookLikeCells = false;
    /// A slice or two that stand apart are more likely notes than part of a board.
    bool expectsStrays = false;
    /// Exactly nine slices, or slices that their gaps divide into nines, are boards however few values they
    /// hold.
    bool trustsGaps = false;
    /// The slices that the table itself has drawn as cells: all of a text but its header, and none of a
    /// sheet.
    Range bounds;
};

/// Groups the slices into nines that cover all content and as few blank slices as possible. Only content that
/// stands apart, one or two slices at a time, may be left out. Returns nothing if that cannot be done: a
/// slice is then missing or extra, and any grouping could mix two boards.
std::optional<std::vector<Nine>> splitIntoNines(const Slices& slices, const NineRules& rules);

} // namespace sudoku::io
