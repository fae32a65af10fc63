#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

/// The 81 cells of a grid, as the network takes them. training/cells.py draws the same.
struct CutCells {
    static constexpr int side = 32;

    /// Floats: 0 for the cell's own paper, and about 1 for the ink of the board's clues, or -1 if that is
    /// light.
    std::vector<cv::Mat> ink;
    /// The grey level of each cell's paper.
    std::vector<float> paper;
};

/// `zoom` above 1 takes in less than the whole cell.
CutCells cutCells(const Pyramid& picture, const Mesh& mesh, float zoom = 1);

} // namespace sudoku::picture
