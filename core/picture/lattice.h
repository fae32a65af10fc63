#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

/// Cells of one size that stand in rows and columns. It finds a grid whose frame is broken, joined to
/// something else, or not drawn at all.
struct Lattice {
    cv::Size size;     ///< in cells
    int cellCount = 0; ///< how many of them were seen
    Perspective place; ///< maps cell coordinates, from its top left corner, to the picture

    Quad outlineOf(const cv::Rect& cells) const;
    Quad outline() const { return outlineOf({{}, size}); }
    float cellSide() const { return sideOf(outline()) / std::sqrt(static_cast<float>(size.area())); }
};

std::vector<Lattice> latticesOf(std::vector<Quad> cells);

} // namespace sudoku::picture
