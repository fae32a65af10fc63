#pragma once

// Grids are found in three stages: where one may be, the lines that are there, and the choice among them.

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
