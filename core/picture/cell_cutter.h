#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

/// The 81 cells of a grid, as the network takes them. training/cells.py draws the same.
struct CutCells {
    static constexpr int side = 32;

    /// Float images: 0 is the cell's own paper, and the clues' ink is about 1, or -1 if it is light.
    std::vector<cv::Mat> ink;
    /// The grey level of each cell's paper.
    std::vector<float> paper;
};

/// A `zoom` above 1 takes in less than the whole cell.
CutCells cutCells(const Pyramid& picture, const Mesh& mesh, float zoom = 1);

} // namespace sudoku::picture
