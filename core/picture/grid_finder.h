#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

struct FoundGrid {
    Mesh mesh;
    bool mayBeShifted = false; ///< its lines do not rule out that it is a row or a column off
};

struct FoundGrids {
    /// The grids of about the largest size in reading order, and then the much smaller ones.
    std::vector<FoundGrid> grids;
    bool someCutOff = false;  ///< a grid runs over the picture's edge
    bool someUnclear = false; ///< a grid has about 9x9 cells, but its lines could not be followed
    int otherSide = 0;        ///< the side of a square grid that is not 9x9; 0 for none
};

FoundGrids findGrids(const Pyramid& picture);

/// Whether the grid's heavy lines enclose regions of nine cells that are not squares.
bool isJigsaw(const Pyramid& picture, const Mesh& mesh);

} // namespace sudoku::picture
