#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

struct FoundGrids {
    /// Those of about the largest's size in reading order, and then the much smaller ones.
    std::vector<Mesh> grids;
    bool someCutOff = false; ///< a grid runs over the picture's edge
    int otherSide = 0;       ///< of a square grid that is not 9x9; 0 for none
};

FoundGrids findGrids(const Pyramid& picture);

} // namespace sudoku::picture
