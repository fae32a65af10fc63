#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

/// Cells of one size that stand in rows and columns. It finds a grid whose frame is broken, joined to
/// something else, or not drawn at all.
struct Lattice {
    cv::Size size;     ///< in cells
    int cellCount = 0; ///< how many of them were seen
    Perspective place; ///< maps cell coordinates, from its top left corner, to the picture
    Quad outline;

    float cellSide() const { return sideOf(outline) / std::sqrt(static_cast<float>(size.area())); }
};

struct Candidates {
    std::vector<Quad> outlines; ///< where a grid may be, the largest first
    std::vector<Lattice> lattices;
};

/// Looks for large four-sided contours, and for lattices of small ones.
Candidates candidatesIn(const cv::Mat& grey);

} // namespace sudoku::picture
