#pragma once

#include <array>

namespace sudoku {

/// For each digit, a bit for each of a unit's nine cells that the digit can stand in.
using PlacesInUnit = std::array<unsigned, 9>;

/// Whether every digit can have a cell of its own (a bipartite matching). It cannot if, say, three digits
/// have only two cells between them, which guessing takes minutes to find out.
bool canPlaceAllDigits(const PlacesInUnit& places);

} // namespace sudoku
