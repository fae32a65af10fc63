#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

/// The lines of a grid, as they were followed through a picture.
struct GridLines {
    Mesh mesh;
    /// The share of the cells' sides that is visible: over all lines, and on the least visible line.
    float seen = 0;
    float leastSeen = 0;
    /// How far the lines stand out, in grey levels. It tells a grid from the same grid shifted by a cell.
    float strength = 0;
    /// On how many of its four sides the lines run on beyond the frame.
    int openSides = 0;
};

/// Looks for ten lines each way near where `outline` would have them, and follows each as the paper bends.
GridLines followLines(const Pyramid& picture, const Quad& outline);

} // namespace sudoku::picture
