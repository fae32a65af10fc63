#pragma once

#include "core/io/record.h"
#include "core/picture/geometry.h"

#include <numeric>

namespace sudoku::picture {

/// What the network sees in one cell.
struct CellReading {
    /// A letter, a digit that is overwritten or crossed out, or one that is not upright.
    static constexpr int otherShape = 10;
    static constexpr int pencilMarks = 11;

    /// How likely each content is: 0 for empty, then the digits, then the two above.
    std::array<float, 12> odds{};
    // These mean something only for a digit. Lengths are in cells.
    float penScore = 0; ///< the logarithm of the odds that it is handwritten
    Point centre;
    float height = 0;

    float digitOdds() const { return std::accumulate(odds.begin() + 1, odds.begin() + otherShape, 0.0F); }
    bool isDigit() const { return digitOdds() > 0.5F; }
};

using CellReadings = std::array<CellReading, cellCount>;

struct GridReading {
    Mesh mesh; ///< rotated so that the digits are upright
    CellReadings cells;
    bool isCrossword = false; ///< it has black squares, or letters
};

/// Gives each cell to the network of resources/pictures. If the grid `mayBeTurned`, it is read in the
/// rotation that makes most sense of the digits.
GridReading readDigits(const Pyramid& picture, Mesh mesh, bool mayBeTurned);

/// Returns the board of the likeliest readings, with the cells that are in doubt. The rules of Sudoku never
/// change a digit: they only say how likely a reading must be to count as sure.
io::Record recordOf(GridReading reading, const Pyramid& picture);

} // namespace sudoku::picture
