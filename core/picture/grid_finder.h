#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

struct FoundGrids {
    /// The grids of about the largest size in reading order, and then the much smaller ones.
    std::vector<Mesh> grids;
    bool someCutOff = false; ///< a grid runs over the picture's edge
    int otherSide = 0;       ///< the side of a square grid that is not 9x9; 0 for none
};

FoundGrids findGrids(const Pyramid& picture);

} // namespace sudoku::picture
