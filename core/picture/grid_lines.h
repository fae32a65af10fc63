#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

/// The lines of a grid, as they were followed through a picture.
struct GridLines {
    Mesh mesh;
    /// The share of the cells' sides that is visible: over all lines, and on the least visible line.
    float seen = 0;
    float leastSeen = 0;
    /// The same share, in the row or column of cells where it is least. A gutter between two grids has none.
    float leastCrossed = 0;
    /// The same share, on the least visible line of the frame and the boxes.
    float boxesSeen = 0;
    /// How far the lines stand out, in grey levels. It tells a grid from the same grid shifted by a cell.
    float strength = 0;
    float innerStrength = 0; ///< the same without the frame
    /// On how many of its four sides the lines run on beyond the frame.
    int openSides = 0;
    /// The frame and the boxes are heavier than the other lines, both ways.
    bool showsBoxes = false;
    /// Where the grid should be, in cells from here, if its heavy lines are not those of its boxes.
    cv::Point shift;
};

/// Looks for ten lines each way near where `outline` would have them, and follows each as the paper bends.
GridLines followLines(const Pyramid& picture, const Quad& outline);

} // namespace sudoku::picture
