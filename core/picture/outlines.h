#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

/// The four-sided shapes that one threshold between ink and paper reveals.
struct Outlines {
    std::vector<Quad> frames; ///< large enough to be a grid
    std::vector<Quad> cells;  ///< regular enough to be a cell, a tile or a box
};

/// Tries several thresholds: for dark lines and for light ones, for sharp lines and for blurred ones.
std::vector<Outlines> outlinesIn(const cv::Mat& grey);

} // namespace sudoku::picture
